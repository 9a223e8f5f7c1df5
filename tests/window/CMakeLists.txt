# These start Xvfb and work the real program with xdotool.
riposte_tests(window LINK riposte_app)
add_dependencies(window_tests riposte)
