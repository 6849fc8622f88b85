# Apart from the windows, so that raymaze-cli starts without loading them.
add_library(raymaze_commands STATIC
    cli/Arguments.cpp
    cli/CheckCommand.cpp
    cli/Commands.cpp
    cli/Console.cpp
    cli/CourseOptions.cpp
    cli/MazeCommand.cpp
    cli/RunCommands.cpp
    cli/ShotCommand.cpp
    cli/Translations.cpp
    cli/UncannyCommands.cpp
)
target_link_libraries(raymaze_commands PUBLIC raymaze_editor raymaze_render)
target_compile_definitions(raymaze_commands PUBLIC RAYMAZE_VERSION="${PROJECT_VERSION}")
target_precompile_headers(raymaze_commands PRIVATE <QCommandLineParser> <QCoreApplication>)

qt_add_translation(compiled_translations ../translations/raymaze_en.ts OPTIONS -silent)
qt_add_resources(raymaze_commands translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled_translations})

add_library(raymaze_app STATIC
    explore/ExploreHelp.cpp
    explore/ExploreHud.cpp
    explore/ExplorePlay.cpp
    input/Actions.cpp
    input/Keyboard.cpp
    input/Pointer.cpp
    input/Steering.cpp
    platform/MouseCapture.cpp
    platform/PhysicalKeys.cpp
    platform/SystemMotion.cpp
    play/CourseWords.cpp
    play/Hud.cpp
    play/MazeGame.cpp
    play/PausePanel.cpp
    play/PlanView.cpp
    play/PlayScreen.cpp
    play/ResultPanel.cpp
    play/Session.cpp
    play/StartPanel.cpp
    robots/DifficultyRow.cpp
    robots/GunSight.cpp
    robots/RobotsGauges.cpp
    robots/RobotsHelp.cpp
    robots/RobotsPlay.cpp
    screens/Backdrop.cpp
    screens/HelpPage.cpp
    screens/HelpScreen.cpp
    screens/HomeScreen.cpp
    screens/LevelPicker.cpp
    settings/PicturesPreview.cpp
    settings/SettingEditor.cpp
    settings/SettingTable.cpp
    settings/Settings.cpp
    settings/SettingsDialog.cpp
    settings/ViewPreview.cpp
    shell/EditorLink.cpp
    shell/Launch.cpp
    shell/MainWindow.cpp
    shell/Menus.cpp
    shell/Opening.cpp
    shell/Stage.cpp
    storage/RecordStore.cpp
    storage/Storage.cpp
    storage/UnfinishedBoard.cpp
    uncanny/BoardArea.cpp
    uncanny/BoardPanels.cpp
    uncanny/BoardPicture.cpp
    uncanny/BoardSession.cpp
    uncanny/BoardStatus.cpp
    uncanny/BoardTable.cpp
    uncanny/BoardWalk.cpp
    uncanny/CoachView.cpp
    uncanny/NewBoardPanel.cpp
    uncanny/NotesEdit.cpp
    uncanny/PassageView.cpp
    uncanny/PictureNotice.cpp
    uncanny/UncannyHelp.cpp
    uncanny/UncannyScreen.cpp
    widgets/ChoiceRow.cpp
    widgets/ChoiceTile.cpp
    widgets/KeyHints.cpp
    widgets/Logo.cpp
    widgets/Look.cpp
    widgets/MenuButton.cpp
    widgets/Panel.cpp
    widgets/PanelHost.cpp
    widgets/Readout.cpp
    widgets/Switch.cpp
)
set_target_properties(raymaze_app PROPERTIES AUTOMOC ON)
target_link_libraries(raymaze_app PUBLIC raymaze_commands)
target_precompile_headers(raymaze_app PRIVATE
    <QApplication> <QBoxLayout> <QKeyEvent> <QLabel> <QPainter> <QPushButton> <QTimer>)
qt_add_resources(raymaze_app look PREFIX / BASE ../resources FILES ../resources/look.qss)

if(UNIX AND NOT APPLE)
    find_package(X11 QUIET)
endif()
add_feature_info(XInput2 X11_Xi_FOUND "mouse capture on X11")
if(X11_Xi_FOUND)
    target_sources(raymaze_app PRIVATE platform/X11MouseCapture.cpp)
    # Xlib defines None, Bool and Status as macros.
    set_source_files_properties(platform/X11MouseCapture.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    target_compile_definitions(raymaze_app PRIVATE RAYMAZE_HAS_XINPUT2)
    target_link_libraries(raymaze_app PRIVATE X11::Xi X11::X11)
endif()

add_executable(raymaze WIN32 main.cpp)
target_link_libraries(raymaze PRIVATE raymaze_app)

add_executable(raymaze-cli cli/main.cpp)
target_link_libraries(raymaze-cli PRIVATE raymaze_commands)
