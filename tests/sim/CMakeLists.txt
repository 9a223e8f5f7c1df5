find_package(rapidcheck REQUIRED)
riposte_tests(sim LINK riposte_content rapidcheck)
