find_package(fmt REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(SOUND REQUIRED IMPORTED_TARGET SDL2_mixer yaml-cpp)

riposte_layer(audio PUBLIC riposte_sim PRIVATE PkgConfig::SOUND fmt::fmt Threads::Threads)
