set(icon ${here}/macos/raymaze.icns)
target_sources(raymaze PRIVATE ${icon})
set_source_files_properties(${icon} TARGET_DIRECTORY raymaze PROPERTIES MACOSX_PACKAGE_LOCATION Resources)

set(document_types "")
foreach(type IN LISTS file_types)
    string(REGEX MATCH "(.*)=(.*)" type ${type})
    string(APPEND document_types "
        <dict>
            <key>CFBundleTypeName</key><string>${CMAKE_MATCH_2}</string>
            <key>CFBundleTypeExtensions</key><array><string>${CMAKE_MATCH_1}</string></array>
            <key>CFBundleTypeRole</key><string>Viewer</string>
        </dict>")
endforeach()
configure_file(${here}/macos/Info.plist.in Info.plist @ONLY)
set_target_properties(raymaze PROPERTIES
    MACOSX_BUNDLE ON OUTPUT_NAME Raymaze MACOSX_BUNDLE_INFO_PLIST ${PROJECT_BINARY_DIR}/Info.plist)

install(TARGETS raymaze BUNDLE DESTINATION .)
install(TARGETS raymaze-cli RUNTIME DESTINATION Raymaze.app/Contents/MacOS)
raymaze_install_manual(Raymaze.app/Contents/Resources)
raymaze_deploy_qt(Raymaze.app Raymaze.app/Contents/MacOS/raymaze-cli)
# Deploying breaks the signature, without which nothing starts on Apple's own processors.
install(CODE [[execute_process(COMMAND_ERROR_IS_FATAL ANY
    COMMAND codesign --force --deep --sign - "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/Raymaze.app")]])

set(CPACK_GENERATOR DragNDrop)
set(CPACK_DMG_SLA_USE_RESOURCE_FILE_LICENSE OFF)
