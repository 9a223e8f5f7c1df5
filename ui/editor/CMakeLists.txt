find_package(fmt REQUIRED)
pkg_check_modules(IMGUI REQUIRED IMPORTED_TARGET imgui stb sdl2)

riposte_layer(editor COLD PUBLIC riposte_inspector riposte_support PRIVATE PkgConfig::IMGUI fmt::fmt)
