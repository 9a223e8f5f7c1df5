# Measurements, not tests: scripts/bench builds and runs them.
find_package(benchmark QUIET)
if(benchmark_FOUND)
  foreach(layer sim replay)
    add_executable(${layer}_bench EXCLUDE_FROM_ALL ${layer}_bench.cpp)
    set_target_properties(${layer}_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
    target_link_libraries(${layer}_bench PRIVATE riposte_${layer} benchmark::benchmark)
  endforeach()
endif()
