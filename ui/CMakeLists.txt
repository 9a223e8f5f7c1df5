find_package(SDL2 REQUIRED)
find_package(fmt REQUIRED)

riposte_layer(ui COLD FOLDERS kit hud talk menus gauntlet
              PUBLIC riposte_sim riposte_render PRIVATE SDL2::SDL2 fmt::fmt)
