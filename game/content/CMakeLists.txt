pkg_check_modules(libzip REQUIRED IMPORTED_TARGET GLOBAL libzip)
add_subdirectory(keys)
riposte_layer(content COLD FUZZED FOLDERS share
              PUBLIC riposte_keys PRIVATE PkgConfig::libzip)

# The default feedback contract is compiled in, so that a pack in a replay or a packet needs no file.
set(contract ${PROJECT_SOURCE_DIR}/assets/feedback.yaml)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${contract})
file(READ ${contract} contract_text)
configure_file(default_feedback.cpp.in default_feedback.cpp @ONLY)
target_sources(riposte_content PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/default_feedback.cpp)
