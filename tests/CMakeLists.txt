find_package(GTest REQUIRED)
include(GoogleTest)

if(RIPOSTE_SIM_ONLY)
  add_subdirectory(sim)
  return()
endif()

# The tree of tests mirrors the source: each folder with a CMakeLists.txt is one test program.
file(GLOB_RECURSE lists CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
list(REMOVE_ITEM lists CMakeLists.txt)
foreach(list IN LISTS lists)
  get_filename_component(folder ${list} DIRECTORY)
  add_subdirectory(${folder})
endforeach()
