riposte_tests(match LINK riposte_match riposte_content)
