# The game finds its data at ../share/riposte from its own folder, so an install can be moved.
include(GNUInstallDirs)
install(TARGETS riposte RUNTIME DESTINATION bin)
install(DIRECTORY assets packs DESTINATION share/riposte)
install(DIRECTORY docs DESTINATION share/doc/riposte)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION share/doc/riposte)
install(FILES LICENSE DESTINATION share/doc/riposte RENAME copyright)
# Code from these libraries is compiled into the program, so their notices travel with it.
foreach(library libcli11 libfmt libglm libimgui libspdlog libxxhash nlohmann-json3)
  install(FILES /usr/share/doc/${library}-dev/copyright DESTINATION share/doc/riposte/notices
          RENAME ${library} OPTIONAL)
endforeach()
install(FILES packaging/riposte.desktop DESTINATION share/applications)
install(FILES assets/icons/maneuver_riposte.svg DESTINATION share/icons/hicolor/scalable/apps
        RENAME riposte.svg)
install(FILES packaging/game.riposte.Riposte.metainfo.xml DESTINATION share/metainfo)
install(FILES packaging/riposte.6 DESTINATION share/man/man6)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Riposte developers")
set(CPACK_PACKAGE_DESCRIPTION "Read the tell, choose the answer, and see why it worked.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-inter, fonts-ebgaramond")
# The scan of libraries misses what SDL opens itself: OpenGL, and what its message box needs. The
# Noto fonts have the scripts that Inter and EB Garamond lack.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "libgl1, libegl1, xfonts-base | zenity, fonts-noto-core, fonts-noto-cjk")
include(CPack)
