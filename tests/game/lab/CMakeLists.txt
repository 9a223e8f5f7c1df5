riposte_tests(lab LINK riposte_lab)
# The gates that draw, and the shards, are tested through the real program.
add_dependencies(lab_tests riposte)
