find_package(nlohmann_json REQUIRED)

riposte_layer(campaign PUBLIC riposte_content riposte_match PRIVATE nlohmann_json::nlohmann_json)
