riposte_tests(golden LINK riposte_replay)

# For scripts/cross-check, which compiles driver/ itself.
add_executable(golden_export export/export.cpp)
set_target_properties(golden_export PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_options(golden_export PRIVATE -O0 ${RIPOSTE_WARNINGS})
target_link_libraries(golden_export PRIVATE riposte_replay)
