find_package(SDL2 REQUIRED)
find_package(fmt REQUIRED)
find_package(Threads REQUIRED)

riposte_layer(app COLD FOLDERS input session ticks flow run modes/* loop
  PUBLIC riposte_campaign riposte_content riposte_gauntlet riposte_match riposte_net riposte_replay riposte_support
         riposte_render riposte_audio riposte_ui riposte_inspector riposte_editor riposte_lab
  PRIVATE SDL2::SDL2 fmt::fmt Threads::Threads)
