find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
pkg_check_modules(RENDER_SDL REQUIRED IMPORTED_TARGET sdl2 SDL2_image)
pkg_check_modules(RENDER_PRIVATE REQUIRED IMPORTED_TARGET stb yaml-cpp)

riposte_layer(render FOLDERS art fight raster rooms
              PUBLIC riposte_sim PkgConfig::RENDER_SDL
              PRIVATE PkgConfig::RENDER_PRIVATE fmt::fmt)
