riposte_tests(sim LINK riposte_content)
