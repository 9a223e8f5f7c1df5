find_package(SDL2 REQUIRED)

riposte_tests(app SOCKETS Networked.*:Hosting.*:Joining.* REAL_TIME RunProcesses.*
              LINK riposte_harness SDL2::SDL2)
