riposte_tests(net SOCKETS Udp* LINK riposte_net)
