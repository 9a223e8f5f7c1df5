cmake_minimum_required(VERSION 3.25)
project(riposte VERSION 0.1.0 DESCRIPTION "A real-time tactical combat game" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(RIPOSTE_TESTS "Build the tests" ON)
option(RIPOSTE_SIM_ONLY "Build only the simulation and its tests" OFF)

include(cmake/toolchain.cmake)
include(cmake/layers.cmake)

# One target a layer, lowest first.
set(layers sim)
if(NOT RIPOSTE_SIM_ONLY)
  list(APPEND layers game/support game/content game/match game/replay game/campaign game/net
       game/lab render render/audio ui ui/inspector game/app game/cli)
endif()
foreach(layer IN LISTS layers)
  if(EXISTS ${PROJECT_SOURCE_DIR}/${layer}/CMakeLists.txt)
    add_subdirectory(${layer})
  endif()
endforeach()

if(RIPOSTE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
