find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)

riposte_layer(lab FOLDERS gates sweep
              PUBLIC riposte_match riposte_content riposte_support
              PRIVATE riposte_replay nlohmann_json::nlohmann_json Threads::Threads)
# Writing a report takes no time worth the wait for optimised JSON templates.
set_source_files_properties(sweep/json.cpp PROPERTIES COMPILE_OPTIONS -O0)
