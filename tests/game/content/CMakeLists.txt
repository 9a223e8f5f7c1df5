riposte_tests(content LINK riposte_content)
