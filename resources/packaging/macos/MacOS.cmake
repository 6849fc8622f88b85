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
raymaze_install_qt_translations(Raymaze.app/Contents/Resources/translations)

# By a script of our own, since qt_generate_deploy_app_script takes one program, and changed its
# arguments after 6.4.
set(deploy ${PROJECT_BINARY_DIR}/deploy-$<CONFIG>.cmake)
file(GENERATE OUTPUT ${deploy} CONTENT "include(\"${QT_DEPLOY_SUPPORT}\")
qt_deploy_runtime_dependencies(EXECUTABLE Raymaze.app
    ADDITIONAL_EXECUTABLES Raymaze.app/Contents/MacOS/raymaze-cli)
")
install(SCRIPT ${deploy})
# In place of macdeployqt's own, which does not name the translations.
install(CODE [[file(REMOVE "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/Raymaze.app/Contents/Resources/qt.conf")]])
install(FILES ${here}/macos/qt.conf DESTINATION Raymaze.app/Contents/Resources)

# Homebrew's SDL2 is a layer that opens libSDL3.dylib beside itself, which macdeployqt cannot see.
# The package is found again, because its targets show only in the folder that looked for it.
find_package(SDL2 QUIET CONFIG)
if(SDL2_FOUND)
    get_target_property(sdl2_type SDL2::SDL2 TYPE)
endif()
find_library(SDL3_LIBRARY libSDL3.dylib)
if(sdl2_type STREQUAL "SHARED_LIBRARY" AND SDL3_LIBRARY)
    file(REAL_PATH ${SDL3_LIBRARY} sdl3)
    install(PROGRAMS ${sdl3} DESTINATION Raymaze.app/Contents/Frameworks RENAME libSDL3.dylib)
endif()

# Deploying breaks the signature, without which nothing starts on Apple's own processors.
install(CODE [[execute_process(COMMAND_ERROR_IS_FATAL ANY
    COMMAND codesign --force --deep --sign - "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/Raymaze.app")]])

set(CPACK_GENERATOR DragNDrop)
set(CPACK_DMG_SLA_USE_RESOURCE_FILE_LICENSE OFF)
