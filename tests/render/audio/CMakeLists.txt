pkg_check_modules(AUDIO_TEST_SDL REQUIRED IMPORTED_TARGET sdl2 sndfile libebur128)

riposte_tests(audio LINK riposte_audio riposte_content riposte_match PkgConfig::AUDIO_TEST_SDL)
