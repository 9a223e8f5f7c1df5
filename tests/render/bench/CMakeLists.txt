# Run build/render_bench from the source root. It is a measurement, so ctest leaves it alone.
find_package(benchmark QUIET)
if(benchmark_FOUND)
  add_executable(render_bench EXCLUDE_FROM_ALL frame_bench.cpp)
  set_target_properties(render_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  target_link_libraries(render_bench PRIVATE riposte_render benchmark::benchmark_main)
endif()
