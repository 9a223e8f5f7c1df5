pkg_check_modules(INSPECTOR_TEST_LIBRARIES REQUIRED IMPORTED_TARGET imgui stb sdl2)

riposte_tests(inspector LINK riposte_inspector riposte_content riposte_match riposte_replay
              PkgConfig::INSPECTOR_TEST_LIBRARIES)
