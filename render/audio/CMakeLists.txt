find_package(fmt REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(SOUND REQUIRED IMPORTED_TARGET SDL2_mixer sndfile)

riposte_layer(audio PUBLIC riposte_sim riposte_support PRIVATE PkgConfig::SOUND fmt::fmt Threads::Threads)
