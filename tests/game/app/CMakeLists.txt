find_package(SDL2 REQUIRED)

riposte_tests(app LINK riposte_app SDL2::SDL2)
