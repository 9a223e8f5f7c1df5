find_package(SDL2 REQUIRED)

# These start Xvfb, and open real windows on it.
riposte_tests(window SOCKETS RealGame.AHost* LINK riposte_app SDL2::SDL2)
add_dependencies(window_tests riposte)
