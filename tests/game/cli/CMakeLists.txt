find_package(nlohmann_json REQUIRED)

riposte_tests(cli REAL_TIME Loopback* LINK riposte_replay nlohmann_json::nlohmann_json)
add_dependencies(cli_tests riposte)
