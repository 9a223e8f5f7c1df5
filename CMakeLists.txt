cmake_minimum_required(VERSION 3.25)
project(riposte VERSION 0.3.0 DESCRIPTION "A real-time tactical combat game" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(RIPOSTE_FUZZ "Also build the fuzz targets, which need Clang" OFF)

include(cmake/toolchain.cmake)
include(cmake/layers.cmake)

# One target a layer, lowest first.
set(layers sim support game/content game/match game/replay game/net game/campaign game/lab
           game/gauntlet render render/audio ui ui/inspector ui/editor game/app game/harness game/cli)
foreach(layer IN LISTS layers)
  add_subdirectory(${layer})
endforeach()

include(cmake/install.cmake)

# A player needs no test library.
find_package(GTest QUIET)
if(GTest_FOUND)
  enable_testing()
  add_subdirectory(tests)
endif()
