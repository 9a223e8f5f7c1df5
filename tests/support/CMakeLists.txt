riposte_tests(support LINK riposte_support)
