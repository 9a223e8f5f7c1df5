find_package(nlohmann_json REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

riposte_layer(replay PUBLIC riposte_match riposte_support riposte_content
              PRIVATE PkgConfig::zstd nlohmann_json::nlohmann_json)
