riposte_tests(replay LINK riposte_replay)
