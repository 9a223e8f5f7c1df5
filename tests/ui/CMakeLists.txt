find_package(SDL2 REQUIRED)

riposte_tests(ui LINK riposte_ui SDL2::SDL2)
