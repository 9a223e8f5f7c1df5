riposte_tests(narration LINK riposte_sim)
