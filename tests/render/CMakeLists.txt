riposte_tests(render LINK riposte_render)
