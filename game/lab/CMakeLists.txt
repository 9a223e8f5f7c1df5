find_package(Threads REQUIRED)

riposte_layer(lab FOLDERS depth gates sweep
              PUBLIC riposte_match riposte_content riposte_support
              PRIVATE riposte_replay Threads::Threads)
# The time goes into the fights, so optimising the reports would only slow the build.
file(GLOB reports sweep/*.cpp depth/report.cpp depth/verdict.cpp gates/verify*.cpp)
set_source_files_properties(${reports} PROPERTIES COMPILE_OPTIONS -O0)
