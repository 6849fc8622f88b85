# The parts of raymaze_app that depend on the system, or on a library that may be missing.
# Setting CMAKE_DISABLE_FIND_PACKAGE_<name> leaves one out.

# Each of these files has a system header's macros in it, so it is compiled by itself.
function(raymaze_add_platform_sources)
    target_sources(raymaze_app PRIVATE ${ARGN})
    set_source_files_properties(${ARGN} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

find_package(Qt6Multimedia ${Qt6_VERSION} EXACT QUIET)
add_feature_info("Qt Multimedia" Qt6Multimedia_FOUND "sound")
if(Qt6Multimedia_FOUND)
    target_sources(raymaze_app PRIVATE devices/sound/Speaker.cpp)
    target_compile_definitions(raymaze_app PUBLIC RAYMAZE_HAS_SOUND)
    target_link_libraries(raymaze_app PUBLIC Qt6::Multimedia)
endif()

find_package(Qt6TextToSpeech ${Qt6_VERSION} EXACT QUIET)
add_feature_info("Qt TextToSpeech" Qt6TextToSpeech_FOUND "speech without a screen reader")
if(Qt6TextToSpeech_FOUND)
    target_compile_definitions(raymaze_app PRIVATE RAYMAZE_HAS_SPEECH)
    target_link_libraries(raymaze_app PRIVATE Qt6::TextToSpeech)
endif()

find_package(SDL2 2.0.14 QUIET CONFIG)
add_feature_info("SDL 2" SDL2_FOUND "gamepads")
if(SDL2_FOUND)
    raymaze_add_platform_sources(devices/input/SdlGamepads.cpp)
    target_compile_definitions(raymaze_app PUBLIC RAYMAZE_HAS_SDL2)
    target_link_libraries(raymaze_app PUBLIC SDL2::SDL2)
endif()

if(WIN32)
    raymaze_add_platform_sources(system/desktop/WindowsConsole.cpp
        devices/mouse/WindowsMouseCapture.cpp
        system/desktop/WindowsDesktop.cpp)
    # Qt offers the border of a full-screen window only through a private header.
    if(NOT TARGET Qt6::GuiPrivate)
        find_package(Qt6 REQUIRED COMPONENTS GuiPrivate)
    endif()
    target_link_libraries(raymaze_app PRIVATE Qt6::GuiPrivate)
    set_source_files_properties(system/desktop/PhysicalKeys.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    return()
elseif(APPLE)
    raymaze_add_platform_sources(devices/mouse/MacMouseCapture.cpp system/desktop/MacAppKit.mm
        system/desktop/MacDesktop.cpp)
    set_source_files_properties(system/desktop/MacAppKit.mm PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
    target_link_libraries(raymaze_app PRIVATE "-framework AppKit" "-framework CoreGraphics" "-framework IOKit")
    return()
endif()

target_sources(raymaze_app PRIVATE system/desktop/UnixDesktop.cpp)
find_package(Qt6DBus ${Qt6_VERSION} EXACT QUIET)
add_feature_info("Qt D-Bus" Qt6DBus_FOUND "the desktop's reduced-motion preference and screen saver")
if(Qt6DBus_FOUND)
    target_link_libraries(raymaze_app PUBLIC Qt6::DBus)
endif()

find_package(X11 QUIET)
add_feature_info(XInput2 X11_Xi_FOUND "mouse capture on X11")
if(X11_Xi_FOUND)
    raymaze_add_platform_sources(devices/mouse/X11MouseCapture.cpp
        system/desktop/X11Desktop.cpp)
    target_compile_definitions(raymaze_app PRIVATE RAYMAZE_HAS_XINPUT2)
    target_link_libraries(raymaze_app PRIVATE X11::Xi X11::X11)
endif()

# Qt 6.4 gives a window's Wayland surface only through a private header.
get_target_property(gui_folders Qt6::Gui INTERFACE_INCLUDE_DIRECTORIES)
find_path(QT_NATIVE_INTERFACE_DIR qpa/qplatformnativeinterface.h NO_DEFAULT_PATH
    PATHS ${gui_folders} PATH_SUFFIXES ${Qt6_VERSION}/QtGui)
find_program(WAYLAND_SCANNER wayland-scanner)
find_package(PkgConfig QUIET)
if(PKG_CONFIG_FOUND AND WAYLAND_SCANNER AND QT_NATIVE_INTERFACE_DIR)
    pkg_check_modules(Wayland QUIET IMPORTED_TARGET wayland-client wayland-protocols)
endif()
add_feature_info("Wayland protocols" Wayland_FOUND "mouse capture on Wayland")
if(Wayland_FOUND)
    pkg_get_variable(protocols wayland-protocols pkgdatadir)
    set(generated ${CMAKE_CURRENT_BINARY_DIR}/wayland)
    file(MAKE_DIRECTORY ${generated})
    add_library(raymaze_wayland STATIC)
    foreach(protocol pointer-constraints relative-pointer)
        set(description ${protocols}/unstable/${protocol}/${protocol}-unstable-v1.xml)
        set(stem ${generated}/${protocol}-unstable-v1)
        add_custom_command(OUTPUT ${stem}.h ${stem}.c DEPENDS ${description}
            COMMAND ${WAYLAND_SCANNER} client-header ${description} ${stem}.h
            COMMAND ${WAYLAND_SCANNER} private-code ${description} ${stem}.c)
        target_sources(raymaze_wayland PRIVATE ${stem}.c PUBLIC ${stem}.h)
    endforeach()
    set_target_properties(raymaze_wayland PROPERTIES COMPILE_OPTIONS "" UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
    target_include_directories(raymaze_wayland SYSTEM PUBLIC ${generated} ${QT_NATIVE_INTERFACE_DIR})
    target_link_libraries(raymaze_wayland PUBLIC PkgConfig::Wayland)
    raymaze_add_platform_sources(devices/mouse/WaylandMouseCapture.cpp)
    target_compile_definitions(raymaze_app PRIVATE RAYMAZE_HAS_WAYLAND)
    target_link_libraries(raymaze_app PRIVATE raymaze_wayland)
endif()
