pkg_check_modules(libzip REQUIRED IMPORTED_TARGET GLOBAL libzip)
riposte_layer(content FOLDERS keys share PUBLIC riposte_sim riposte_support PRIVATE PkgConfig::libzip)

# The tables of keys are built once, and optimising them takes far longer than building them.
file(GLOB tables CONFIGURE_DEPENDS keys/*_keys.cpp)
set_source_files_properties(${tables} PROPERTIES COMPILE_OPTIONS -O0)

# The default feedback contract is compiled in, so that a pack in a replay or a packet needs no file.
set(contract ${PROJECT_SOURCE_DIR}/assets/feedback.yaml)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${contract})
file(READ ${contract} contract_text)
configure_file(default_feedback.cpp.in default_feedback.cpp @ONLY)
target_sources(riposte_content PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/default_feedback.cpp)
