# Designated initialisers leave fields at their defaults on purpose, hence the one exception. The
# presets make warnings errors only under CI, so that a newer compiler's cannot stop a user's build.
set(RIPOSTE_WARNINGS -Wall -Wextra -Wconversion -Wshadow -Wpedantic -Wno-missing-field-initializers)

# Where CMAKE_UNITY_BUILD is on, a folder compiles as one unit, which parses its headers once.
function(riposte_group_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  # GCC takes the unit's files for headers, and warns about their file-local types.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endfunction()

# The .cpp files in the current folder and in the given folders below it.
function(riposte_sources result)
  set(patterns *.cpp)
  foreach(folder IN LISTS ARGN)
    list(APPEND patterns ${folder}/*.cpp)
  endforeach()
  file(GLOB sources CONFIGURE_DEPENDS ${patterns})
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME folder)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
  endforeach()
  set(${result} ${sources} PARENT_SCOPE)
endfunction()

# For code that takes little of any tick or frame. It builds in half the time.
function(riposte_optimise_lightly target)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
endfunction()

# riposte_layer(NAME [COLD] [FUZZED] [FOLDERS ...] [PUBLIC ...] [PRIVATE ...]) makes the library
# riposte_NAME. A COLD one is optimised lightly, and under the sanitizers not at all, unless it is
# FUZZED, which means that a fuzz target reaches it.
function(riposte_layer name)
  cmake_parse_arguments(ARG "COLD;FUZZED" "" "FOLDERS;PUBLIC;PRIVATE" ${ARGN})
  riposte_sources(sources ${ARG_FOLDERS})
  add_library(riposte_${name} STATIC ${sources})
  riposte_group_by_folder(riposte_${name})
  target_include_directories(riposte_${name} PUBLIC ${PROJECT_SOURCE_DIR})
  target_compile_options(riposte_${name} PRIVATE ${RIPOSTE_WARNINGS})
  target_link_libraries(riposte_${name} PUBLIC ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
  if(ARG_COLD)
    riposte_optimise_lightly(riposte_${name})
  endif()
  if(ARG_COLD AND NOT ARG_FUZZED AND RIPOSTE_FUZZ)
    target_compile_options(riposte_${name} PRIVATE -O0 -fno-sanitize=fuzzer-no-link)
  endif()
endfunction()

# Gives ctest the cases of NAME_tests that match a GoogleTest filter, with any further properties.
function(riposte_discover name filter)
  gtest_discover_tests(${name}_tests TEST_PREFIX ${name}. TEST_FILTER ${filter}
                       DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES DISCOVERY_TIMEOUT 60
                       WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} PROPERTIES TIMEOUT 600 ${ARGN})
endfunction()

# riposte_tests(NAME [FOLDERS ...] [SOCKETS FILTER] [REAL_TIME FILTER] LINK ...) makes NAME_tests,
# whose cases run from the source root. Those that open SOCKETS take turns, so that none takes a
# port that another has just found free. Those that run on REAL_TIME have the machine to themselves.
function(riposte_tests name)
  cmake_parse_arguments(ARG "" "SOCKETS;REAL_TIME" "FOLDERS;LINK" ${ARGN})
  riposte_sources(sources ${ARG_FOLDERS})
  add_executable(${name}_tests ${sources})
  set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  riposte_group_by_folder(${name}_tests)
  # Optimising test bodies costs far more time than it saves.
  target_compile_options(${name}_tests PRIVATE -O0 -Wall -Wextra -Wno-missing-field-initializers
                         $<$<BOOL:${RIPOSTE_FUZZ}>:-fno-sanitize=fuzzer-no-link>)
  target_link_libraries(${name}_tests PRIVATE ${ARG_LINK} GTest::gtest_main)
  riposte_discover(${name} "*-${ARG_SOCKETS}:${ARG_REAL_TIME}")
  if(ARG_SOCKETS)
    riposte_discover(${name} ${ARG_SOCKETS} RESOURCE_LOCK ports)
  endif()
  if(ARG_REAL_TIME)
    riposte_discover(${name} ${ARG_REAL_TIME} RUN_SERIAL TRUE)
  endif()
endfunction()
