find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(spdlog REQUIRED)
find_package(yaml-cpp REQUIRED)
pkg_check_modules(glib REQUIRED IMPORTED_TARGET GLOBAL glib-2.0)

riposte_layer(support COLD FUZZED FOLDERS yaml PUBLIC fmt::fmt nlohmann_json::nlohmann_json
                      PRIVATE PkgConfig::glib spdlog::spdlog yaml-cpp)
set_source_files_properties(version.cpp PROPERTIES COMPILE_DEFINITIONS
                            RIPOSTE_VERSION="${PROJECT_VERSION}")
