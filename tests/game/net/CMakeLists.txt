riposte_tests(net LINK riposte_net)
