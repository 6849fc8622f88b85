enable_language(RC)
configure_file(${here}/windows/raymaze.rc.in raymaze.rc @ONLY)
target_sources(raymaze PRIVATE ${PROJECT_BINARY_DIR}/raymaze.rc)

# Without windeployqt, which a cross-built Qt lacks, so that every build is packed the same way.
install(TARGETS raymaze raymaze-cli RUNTIME DESTINATION .)
install(FILES $<TARGET_RUNTIME_DLLS:raymaze> ${here}/windows/qt.conf DESTINATION .)
install(IMPORTED_RUNTIME_ARTIFACTS Qt6::QWindowsIntegrationPlugin LIBRARY DESTINATION plugins/platforms)
install(IMPORTED_RUNTIME_ARTIFACTS Qt6::QGifPlugin Qt6::QJpegPlugin Qt6::QWebpPlugin
    LIBRARY DESTINATION plugins/imageformats)
find_package(Qt6Svg QUIET)
add_feature_info("Qt SVG" Qt6Svg_FOUND "importing SVG, in the package")
if(Qt6Svg_FOUND)
    install(IMPORTED_RUNTIME_ARTIFACTS Qt6::Svg RUNTIME DESTINATION .)
    install(IMPORTED_RUNTIME_ARTIFACTS Qt6::QSvgPlugin LIBRARY DESTINATION plugins/imageformats)
endif()
find_package(Qt6TextToSpeech QUIET)
if(TARGET Qt6::QTextToSpeechSapiPlugin)
    install(IMPORTED_RUNTIME_ARTIFACTS Qt6::QTextToSpeechSapiPlugin LIBRARY DESTINATION plugins/texttospeech)
endif()
raymaze_install_qt_translations(translations)
raymaze_install_manual(.)

if(MINGW)
    get_filename_component(compiler_folder ${CMAKE_CXX_COMPILER} DIRECTORY)
    foreach(library libgcc_s_seh-1 libstdc++-6 libwinpthread-1)
        find_file(${library}_DLL ${library}.dll REQUIRED NO_CMAKE_FIND_ROOT_PATH
            HINTS ${compiler_folder} ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES})
        install(FILES ${${library}_DLL} DESTINATION .)
    endforeach()
else()
    set(CMAKE_INSTALL_SYSTEM_RUNTIME_DESTINATION .)
    include(InstallRequiredSystemLibraries)
endif()

set(CPACK_GENERATOR NSIS ZIP)
set(CPACK_PACKAGE_INSTALL_DIRECTORY Raymaze)
set(CPACK_PACKAGE_EXECUTABLES raymaze Raymaze)
set(CPACK_NSIS_MUI_ICON ${here}/windows/raymaze.ico)
set(CPACK_NSIS_INSTALLED_ICON_NAME raymaze.exe)
set(CPACK_NSIS_EXECUTABLES_DIRECTORY .)
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
foreach(type IN LISTS file_types)
    string(REGEX MATCH "(.*)=(.*)" type ${type})
    set(suffix "'Software\\Classes\\.${CMAKE_MATCH_1}'")
    set(class "Software\\Classes\\Raymaze.${CMAKE_MATCH_1}")
    string(APPEND CPACK_NSIS_EXTRA_INSTALL_COMMANDS
        "WriteRegStr SHCTX ${suffix} '' 'Raymaze.${CMAKE_MATCH_1}'\n"
        "WriteRegStr SHCTX '${class}' '' '${CMAKE_MATCH_2}'\n"
        "WriteRegStr SHCTX '${class}\\DefaultIcon' '' '$INSTDIR\\raymaze.exe,0'\n"
        "WriteRegStr SHCTX '${class}\\shell\\open\\command' '' '\"$INSTDIR\\raymaze.exe\" --from-desktop \"%1\"'\n")
    string(APPEND CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS
        "DeleteRegKey SHCTX ${suffix}\nDeleteRegKey SHCTX '${class}'\n")
endforeach()
# Or Explorer would learn of the file types only at the next login.
set(tell_explorer "System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'\n")
string(APPEND CPACK_NSIS_EXTRA_INSTALL_COMMANDS ${tell_explorer})
string(APPEND CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS ${tell_explorer})
