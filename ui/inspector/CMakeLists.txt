find_package(fmt REQUIRED)
pkg_check_modules(IMGUI REQUIRED IMPORTED_TARGET imgui stb sdl2)

riposte_layer(inspector COLD PUBLIC riposte_render riposte_sim PRIVATE PkgConfig::IMGUI fmt::fmt)
