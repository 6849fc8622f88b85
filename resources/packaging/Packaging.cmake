# What `cmake --install` installs, and what CPack makes of it.
include(GNUInstallDirs)

set(here ${CMAKE_CURRENT_LIST_DIR})
set(app_id org.raymaze.Raymaze)
# Suffix and description.
set(file_types "raymaze=Raymaze maze" "uncanny=Uncanny board" "ruleseed=Uncanny ruleset" "rayrun=Raymaze run")

set(CPACK_PACKAGE_NAME Raymaze)
set(CPACK_PACKAGE_VENDOR "The Raymaze developers")
set(CPACK_PACKAGE_CONTACT ${CPACK_PACKAGE_VENDOR})
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_VERBATIM_VARIABLES ON)

function(raymaze_install_manual folder)
    install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${folder})
    install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${folder})
endfunction()

# By a script of our own, since qt_generate_deploy_app_script takes one program, and changed its
# arguments after 6.4.
function(raymaze_deploy_qt game command_line)
    set(script ${PROJECT_BINARY_DIR}/deploy-$<CONFIG>.cmake)
    file(GENERATE OUTPUT ${script} CONTENT "include(\"${QT_DEPLOY_SUPPORT}\")
qt_deploy_runtime_dependencies(EXECUTABLE \"${game}\" ADDITIONAL_EXECUTABLES \"${command_line}\")
")
    install(SCRIPT ${script})
endfunction()

if(WIN32)
    include(${here}/windows/Windows.cmake)
elseif(APPLE)
    include(${here}/macos/MacOS.cmake)
else()
    include(${here}/linux/Linux.cmake)
endif()

include(CPack)
