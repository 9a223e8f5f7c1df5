find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
pkg_check_modules(RENDER_SDL REQUIRED IMPORTED_TARGET sdl2)
pkg_check_modules(RENDER_PRIVATE REQUIRED IMPORTED_TARGET stb librsvg-2.0
                  pangocairo pangofc fribidi)

riposte_layer(render FOLDERS art fight raster rooms
              PUBLIC riposte_sim PkgConfig::RENDER_SDL
              PRIVATE riposte_support PkgConfig::RENDER_PRIVATE fmt::fmt)
