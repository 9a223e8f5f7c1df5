include(GoogleTest)

add_test(NAME layers.TheCheckCatchesAWrongInclude
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check_layers_test.sh ${PROJECT_SOURCE_DIR})

if(RIPOSTE_FUZZ)
  add_custom_target(fuzzers)
  file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*_fuzzer.cpp)
  foreach(source IN LISTS fuzzers)
    get_filename_component(fuzzer ${source} NAME_WE)
    add_executable(${fuzzer} ${source})
    set_target_properties(${fuzzer} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
    target_link_libraries(${fuzzer} PRIVATE riposte_net riposte_replay riposte_content)
    target_link_options(${fuzzer} PRIVATE -fsanitize=fuzzer)
    add_dependencies(fuzzers ${fuzzer})
  endforeach()
  target_sources(packet_fuzzer PRIVATE game/net/memory_network.cpp)
  target_link_libraries(pack_fuzzer PRIVATE riposte_render riposte_audio)
  target_link_libraries(sheet_fuzzer PRIVATE riposte_render)
endif()

# The tree of tests mirrors the source: each folder with a CMakeLists.txt is one test program.
file(GLOB_RECURSE lists CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
list(REMOVE_ITEM lists CMakeLists.txt)
foreach(list IN LISTS lists)
  get_filename_component(folder ${list} DIRECTORY)
  add_subdirectory(${folder})
endforeach()
