find_package(Qt6 REQUIRED COMPONENTS Test)

add_custom_target(tests)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_subdirectory(sanitizers)
endif()

# Window tests take the keyboard and the mouse, so only those with displays of their own can run together.
option(RAYMAZE_VIRTUAL_DISPLAYS "Run each window test under its own Xvfb, if there is one" OFF)
if(RAYMAZE_VIRTUAL_DISPLAYS AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    find_program(XVFB_RUN xvfb-run)
endif()

# The suites that run the renderer's threads or background work. The thread sanitizer builds no others.
set(threaded_suites BackgroundWorkTest RenderersTest SceneArtTest
    EditorWindowTest EditorInputTest MazeEditingTest PackEditingTest
    FrameLoopTest PackLibraryTest PlaytestTest ResumingTest RaceWindowTest StorageTest)
# These only measure screens that RestyleTest also goes through, so the address sanitizer skips them.
set(measuring_suites AccessibilityTest ContrastTest RestyledLookTest)
# The longest suites start first, so that none is left to run alone at the end.
set(longest_suites MonkeyTest PictureImportTest RestyledLookTest RestyleTest)

set(suite_environment LANGUAGE=en QTEST_FUNCTION_TIMEOUT=900000
    # Qt Test on Windows would otherwise send its report to the debugger.
    QT_ASSUME_STDERR_HAS_CONSOLE=1
    # The desktop's own bus is not the tests' to use. Where there is none, D-Bus would fork to launch
    # one, and the child can wait for ever on a lock of the address sanitizer.
    DBUS_SESSION_BUS_ADDRESS=disabled:)

# One program for each layer, and one CTest entry for each file, which is named like its class.
function(raymaze_add_tests layer)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LIBRARIES;SUITES;SUPPORT")
    if(CMAKE_CXX_FLAGS MATCHES "sanitize=thread")
        list(JOIN threaded_suites "|" wanted)
        list(FILTER arg_SUITES INCLUDE REGEX "^(${wanted})$")
    elseif(CMAKE_CXX_FLAGS MATCHES "sanitize=address")
        list(REMOVE_ITEM arg_SUITES ${measuring_suites})
    endif()
    if(NOT arg_SUITES)
        return()
    endif()
    set(target raymaze-test-${layer})
    add_executable(${target} ${arg_SUPPORT})
    add_dependencies(tests ${target})
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    target_link_libraries(${target} PRIVATE ${arg_LIBRARIES} Qt6::Test)
    if(CMAKE_CXX_FLAGS MATCHES "sanitize=thread" AND TARGET raymaze_handovers)
        target_link_libraries(${target} PRIVATE raymaze_handovers)
    elseif(CMAKE_CXX_FLAGS MATCHES "sanitize=address" AND TARGET raymaze_keep_libraries)
        target_link_libraries(${target} PRIVATE raymaze_keep_libraries)
    endif()
    target_precompile_headers(${target} PRIVATE <QTest>)
    # Optimising a test fully takes longer than it saves.
    target_compile_options(${target} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-Og>)
    target_compile_definitions(${target} PRIVATE TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
    if("support/WindowMain.cpp" IN_LIST arg_SUPPORT)
        set(has_windows TRUE)
    endif()
    foreach(suite IN LISTS arg_SUITES)
        target_sources(${target} PRIVATE ${layer}/${suite}.cpp)
        set(launcher ${${suite}_LAUNCHER})
        set(lock)
        if(has_windows AND RAYMAZE_VIRTUAL_DISPLAYS AND XVFB_RUN)
            # Each looks for a free display from a different number, so that no two race for one.
            get_directory_property(earlier TESTS)
            list(LENGTH earlier position)
            math(EXPR display "100 + 4 * ${position}")
            list(PREPEND launcher env -u WAYLAND_DISPLAY ${XVFB_RUN} --server-num ${display}
                --auto-servernum --server-args "-screen 0 1920x1200x24 -noreset")
        elseif(has_windows)
            set(lock display)
        endif()
        add_test(NAME ${layer}/${suite}
            COMMAND ${launcher} ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:${target}> ${suite})
        set_tests_properties(${layer}/${suite} PROPERTIES TIMEOUT 900 RESOURCE_LOCK "${lock}"
            ENVIRONMENT "${suite_environment}")
        if(suite IN_LIST longest_suites)
            set_tests_properties(${layer}/${suite} PROPERTIES COST 100)
        endif()
    endforeach()
endfunction()

raymaze_add_tests(core LIBRARIES raymaze_core SUPPORT support/ConsoleMain.cpp SUITES
    BaseTest
    BoardGeneratorTest
    BoardWorkingTest
    BossesTest
    BotTest
    CarvingTest
    ExpeditionTest
    ExploreGameTest
    FormulaTest
    GeneratorTest
    LogicMazesTest
    LogicRulesTest
    MazeFileTest
    MechanismsTest
    ModuleLogTest
    MovementTest
    MovesTest
    OwnRulesTest
    PackTest
    PlaceFilesTest
    PlacesTest
    PlainBoardTest
    PuzzleMazeTest
    RaceTest
    RobotKindsTest
    RobotMindTest
    RobotsGameTest
    RobotsLevelsTest
    RunFileTest
    ShareCodeTest
    SituationsTest
    StepsAndSightTest
    UncannyFilesTest
    UncannyGameTest
    UncannyVectorsTest
    ValidationTest
    WeaponsTest
)
raymaze_add_tests(retuned LIBRARIES raymaze_core SUPPORT support/ConsoleMain.cpp SUITES RetunedTest)
raymaze_add_tests(render LIBRARIES raymaze_widgets raymaze_fuzz SUPPORT support/WindowMain.cpp SUITES
    BackgroundWorkTest
    FrameTest
    FuzzInputsTest
    ImportTest
    PackPicturesTest
    PictureImportTest
    PicturesTest
    RenderersTest
    SceneArtTest
)
raymaze_add_tests(editor LIBRARIES raymaze_editor SUPPORT support/WindowMain.cpp SUITES
    EditorFilesTest
    EditorInputTest
    EditorWindowTest
    FormulaEditingTest
    ImportDialogTest
    LogicEditingTest
    MazeEditingTest
    MazeToolsTest
    PackEditingTest
    ThingEditingTest
    UncannyEditingTest
)

get_target_property(optional_parts raymaze_app COMPILE_DEFINITIONS)
get_target_property(app_libraries raymaze_app LINK_LIBRARIES)
if("RAYMAZE_HAS_XINPUT2" IN_LIST optional_parts)
    list(APPEND device_suites MouseCaptureTest)
endif()
if("RAYMAZE_HAS_SOUND" IN_LIST optional_parts AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    list(APPEND device_suites SpeakerTest)
endif()
if("RAYMAZE_HAS_SOUND" IN_LIST optional_parts)
    list(APPEND device_suites FormatConverterTest)
endif()
find_program(ScreenSaverTest_LAUNCHER dbus-run-session)
if(ScreenSaverTest_LAUNCHER AND "Qt6::DBus" IN_LIST app_libraries)
    list(APPEND device_suites ScreenSaverTest)
endif()
# Only a private header lets a test switch accessibility on.
if(TARGET Qt6::GuiPrivate)
    find_path(QT_ACCESSIBILITY_HEADER_DIR qpa/qplatformaccessibility.h
        PATHS ${Qt6Gui_PRIVATE_INCLUDE_DIRS} NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
endif()
if(QT_ACCESSIBILITY_HEADER_DIR)
    list(APPEND device_suites ByEarTest SpeechTest)
    set(device_libraries Qt6::GuiPrivate)
endif()
if(WIN32)
    list(APPEND device_suites WindowsTest)
    set_source_files_properties(app/WindowsTest.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
raymaze_add_tests(app LIBRARIES raymaze_app raymaze_commands ${device_libraries}
    SUPPORT support/Monkey.cpp support/ScreenChecks.cpp support/WindowContents.cpp
        support/WindowMain.cpp
    SUITES
    ${device_suites}
    AccessibilityTest
    AuthorsCliTest
    BindingsTest
    CampaignsTest
    CliTest
    ComfortTest
    ContrastTest
    CrashTest
    ExpeditionWindowTest
    FrameLoopTest
    FrontDoorTest
    GamepadTest
    InputTest
    LogicCliTest
    LogicWindowTest
    MonkeyTest
    PackCliTest
    PackLibraryTest
    PackWindowTest
    PlacesWindowTest
    PlaytestTest
    ProgressTest
    RaceWindowTest
    ReleasedFormatsTest
    RestyledLookTest
    RestyleTest
    ResumingTest
    RobotsWindowTest
    SessionTest
    SettingsFileTest
    SolvingAidsTest
    SoundTest
    ScanningTest
    SoundtrackTest
    UnhurriedTest
    StartingTest
    StorageTest
    TouchTest
    UncannyCliTest
    UncannyWindowTest
    UserInputTest
    WaysOfPlayingTest
    WindowTest
)

add_subdirectory(bench)
add_subdirectory(fuzz)
