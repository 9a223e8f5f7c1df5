pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

riposte_layer(replay COLD FUZZED PUBLIC riposte_match riposte_support riposte_content
              PRIVATE PkgConfig::glib PkgConfig::zstd)
