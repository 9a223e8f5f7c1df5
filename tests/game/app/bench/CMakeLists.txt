# Measurements, not tests. docs/performance.md says how to run them.
find_package(fmt REQUIRED)
find_package(SDL2 REQUIRED)

foreach(program IN ITEMS endurance loop_bench)
  add_executable(${program} EXCLUDE_FROM_ALL ${program}.cpp)
  set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  target_compile_options(${program} PRIVATE ${RIPOSTE_WARNINGS})
  target_link_libraries(${program} PRIVATE riposte_app fmt::fmt SDL2::SDL2)
endforeach()
