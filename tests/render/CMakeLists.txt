riposte_tests(render LINK riposte_render riposte_support)
