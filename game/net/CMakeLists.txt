pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
find_package(Threads REQUIRED)

riposte_layer(net COLD FUZZED PUBLIC riposte_replay
              PRIVATE PkgConfig::glib PkgConfig::sodium Threads::Threads)
