find_package(SDL2 REQUIRED)

riposte_tests(app SOCKETS Networked.*:Hosting.*:Joining.*:HostedRun.* REAL_TIME RunProcesses.*
              LINK riposte_harness SDL2::SDL2)
