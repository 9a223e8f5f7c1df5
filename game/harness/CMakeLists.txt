find_package(SDL2 REQUIRED)

riposte_layer(harness COLD PUBLIC riposte_app PRIVATE SDL2::SDL2)
