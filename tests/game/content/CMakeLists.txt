find_package(nlohmann_json REQUIRED)

riposte_tests(content LINK riposte_content nlohmann_json::nlohmann_json)
