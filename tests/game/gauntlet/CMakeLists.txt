riposte_tests(gauntlet LINK riposte_study riposte_replay)
