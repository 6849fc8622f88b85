# What `cmake --install` installs, and what CPack makes of it.
include(GNUInstallDirs)

set(here ${CMAKE_CURRENT_LIST_DIR})
set(app_id org.raymaze.Raymaze)
# Suffix and description.
set(file_types "raymaze=Raymaze maze" "uncanny=Uncanny board" "ruleseed=Uncanny ruleset" "rayrun=Raymaze run"
    "raypack=Raymaze pack")

set(CPACK_PACKAGE_NAME Raymaze)
set(CPACK_PACKAGE_VENDOR "The Raymaze developers")
set(CPACK_PACKAGE_CONTACT ${CPACK_PACKAGE_VENDOR})
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_VERBATIM_VARIABLES ON)

set(RAYMAZE_LICENSES "" CACHE PATH "A folder with the licences of the libraries in the package")

function(raymaze_install_manual folder)
    install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md
        ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${folder})
    install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${folder})
    if(RAYMAZE_LICENSES)
        install(DIRECTORY ${RAYMAZE_LICENSES}/ DESTINATION ${folder}/licenses)
    endif()
endfunction()

# Qt's own German and Spanish: the names of keys, and the standard buttons and dialogs.
function(raymaze_install_qt_translations folder)
    find_path(QT_TRANSLATIONS_DIR qtbase_de.qm NO_CMAKE_FIND_ROOT_PATH
        HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}
            ${QT_HOST_PATH}/${QT6_HOST_INFO_TRANSLATIONSDIR}
        PATHS ${CMAKE_PREFIX_PATH} ENV CMAKE_PREFIX_PATH PATH_SUFFIXES share/qt/translations)
    install(FILES ${QT_TRANSLATIONS_DIR}/qtbase_de.qm ${QT_TRANSLATIONS_DIR}/qtbase_es.qm
        DESTINATION ${folder})
endfunction()

if(WIN32)
    include(${here}/windows/Windows.cmake)
elseif(APPLE)
    include(${here}/macos/MacOS.cmake)
else()
    include(${here}/linux/Linux.cmake)
endif()

include(CPack)
