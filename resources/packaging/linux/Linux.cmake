set(data ${CMAKE_INSTALL_DATADIR})
install(TARGETS raymaze raymaze-cli)
install(FILES ${here}/linux/${app_id}.desktop DESTINATION ${data}/applications)
configure_file(${here}/linux/${app_id}.metainfo.xml ${app_id}.metainfo.xml @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/${app_id}.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES ${here}/linux/${app_id}.xml DESTINATION ${data}/mime/packages)
install(FILES ${here}/raymaze.svg DESTINATION ${data}/icons/hicolor/scalable/apps RENAME ${app_id}.svg)
install(FILES ${here}/linux/raymaze.6 ${here}/linux/raymaze-cli.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${data}/doc/raymaze RENAME copyright)
raymaze_install_manual(${data}/doc/raymaze)

find_program(DPKG dpkg)
if(DPKG)
    set(CPACK_GENERATOR DEB)
else()
    set(CPACK_GENERATOR TGZ)
endif()
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_DESCRIPTION "Find the way out of mazes against the clock, get past robots that hunt you,
or deduce a path through unsettling pictures. With an editor for mazes,
boards and rules.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads these at run time, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core, hicolor-icon-theme, \
qt6-image-formats-plugins, qt6-svg-plugins | libqt6svg6 (<< 6.7)")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, qt6-translations-l10n, \
qt6-speech-speechd-plugin | qt6-speech-flite-plugin")
