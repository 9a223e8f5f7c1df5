find_package(Threads REQUIRED)

riposte_layer(lab COLD FOLDERS depth gates sweep
              PUBLIC riposte_match riposte_content riposte_support
              PRIVATE riposte_replay Threads::Threads)
# The time goes into the fights, so optimising the reports would only slow the build. They are a
# target of their own, because CMake leaves a file with its own options out of its folder's unit.
file(GLOB reports sweep/*.cpp depth/report.cpp depth/verdict.cpp gates/verify*.cpp)
get_target_property(optimised riposte_lab SOURCES)
list(REMOVE_ITEM optimised ${reports})
set_property(TARGET riposte_lab PROPERTY SOURCES ${optimised})
add_library(riposte_lab_reports OBJECT ${reports})
riposte_group_by_folder(riposte_lab_reports)
target_compile_options(riposte_lab_reports PRIVATE ${RIPOSTE_WARNINGS} -O0)
target_link_libraries(riposte_lab_reports PRIVATE riposte_replay)
target_link_libraries(riposte_lab PRIVATE riposte_lab_reports)
