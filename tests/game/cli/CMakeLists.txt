riposte_tests(cli REAL_TIME Loopback* LINK riposte_replay)
add_dependencies(cli_tests riposte)
