find_package(fmt REQUIRED)
find_package(spdlog REQUIRED)

riposte_layer(support PUBLIC fmt::fmt PRIVATE spdlog::spdlog)
set_source_files_properties(version.cpp PROPERTIES COMPILE_DEFINITIONS
                            RIPOSTE_VERSION="${PROJECT_VERSION}")
