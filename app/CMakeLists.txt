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

qt_add_translation(compiled_translations ../translations/raymaze_de.ts
    ../translations/raymaze_en.ts ../translations/raymaze_es.ts OPTIONS -silent)
qt_add_resources(raymaze_commands translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled_translations})

# For .ci/translations.
file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/lupdate.path CONTENT "$<TARGET_FILE:Qt6::lupdate>")

add_library(raymaze_app STATIC
    explore/ExploreHelp.cpp
    explore/ExploreHud.cpp
    explore/ExplorePlay.cpp
    input/Actions.cpp
    input/Bindings.cpp
    input/Controls.cpp
    input/Gamepad.cpp
    input/Keyboard.cpp
    input/PadMenus.cpp
    input/Pointer.cpp
    input/Steering.cpp
    input/TouchButton.cpp
    input/TouchControls.cpp
    input/TouchScrolling.cpp
    platform/GlProbe.cpp
    platform/MouseCapture.cpp
    platform/PhysicalKeys.cpp
    play/ControlHints.cpp
    play/CourseWords.cpp
    play/Hearing.cpp
    play/Hud.cpp
    play/MazeGame.cpp
    play/PausePanel.cpp
    play/PlanView.cpp
    play/PlayScreen.cpp
    play/ResultFigures.cpp
    play/ResultPanel.cpp
    play/Session.cpp
    play/StartPanel.cpp
    race/CodePanel.cpp
    race/DailyPanel.cpp
    race/Playback.cpp
    race/RunPanel.cpp
    race/Sharing.cpp
    race/WatchBar.cpp
    race/WatchScreen.cpp
    records/RecordRows.cpp
    records/RecordTile.cpp
    records/RecordsScreen.cpp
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
    settings/Appearance.cpp
    settings/KeyButton.cpp
    settings/KeysEditor.cpp
    settings/PicturesPreview.cpp
    settings/SettingEditor.cpp
    settings/SettingTable.cpp
    settings/Settings.cpp
    settings/SettingsDialog.cpp
    settings/ViewPreview.cpp
    shell/About.cpp
    shell/EditorLink.cpp
    shell/FileOpener.cpp
    shell/Launch.cpp
    shell/MainWindow.cpp
    shell/MenuScreens.cpp
    shell/Menus.cpp
    shell/Navigator.cpp
    shell/Opening.cpp
    shell/Stage.cpp
    sound/Mixer.cpp
    sound/Sound.cpp
    sound/Synth.cpp
    storage/RecordStore.cpp
    storage/RunShelf.cpp
    storage/Storage.cpp
    storage/UnfinishedBoard.cpp
    uncanny/BoardArea.cpp
    uncanny/BoardButtons.cpp
    uncanny/BoardHeader.cpp
    uncanny/BoardPanels.cpp
    uncanny/BoardPicture.cpp
    uncanny/BoardSession.cpp
    uncanny/BoardSide.cpp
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
    widgets/Focus.cpp
    widgets/KeyHints.cpp
    widgets/Logo.cpp
    widgets/Look.cpp
    widgets/Medals.cpp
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

include(platform/Platform.cmake)

add_executable(raymaze WIN32 main.cpp)
target_link_libraries(raymaze PRIVATE raymaze_app)

add_executable(raymaze-cli cli/main.cpp)
target_link_libraries(raymaze-cli PRIVATE raymaze_commands)
