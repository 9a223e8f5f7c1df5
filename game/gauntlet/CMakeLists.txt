find_package(Threads REQUIRED)

riposte_layer(gauntlet COLD PUBLIC riposte_campaign riposte_content riposte_match
              PRIVATE riposte_replay Threads::Threads)
add_subdirectory(study)
