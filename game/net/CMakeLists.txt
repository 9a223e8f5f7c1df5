pkg_check_modules(enet REQUIRED IMPORTED_TARGET libenet)

riposte_layer(net PUBLIC riposte_replay PRIVATE PkgConfig::enet)
