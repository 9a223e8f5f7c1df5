riposte_sources(sources)
add_executable(riposte ${sources})
set_target_properties(riposte PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_options(riposte PRIVATE ${RIPOSTE_WARNINGS})
# Reading a command line takes no time worth the minute that optimising CLI11 costs.
set_source_files_properties(command_line.cpp PROPERTIES COMPILE_OPTIONS -O0
                            SKIP_UNITY_BUILD_INCLUSION ON)
riposte_group_by_folder(riposte)
riposte_optimise_lightly(riposte)
target_link_libraries(riposte PRIVATE riposte_harness riposte_campaign riposte_lab riposte_net
                      riposte_study)
