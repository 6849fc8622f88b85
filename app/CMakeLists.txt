# What both programs need to read their arguments and to write to a terminal.
add_library(raymaze_console STATIC
    console/Arguments.cpp
    console/Console.cpp
    console/CourseOptions.cpp
)
target_link_libraries(raymaze_console PUBLIC raymaze_render)
if(WIN32)
    # It has the macros of Windows' headers in it.
    set_source_files_properties(console/Console.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
target_precompile_headers(raymaze_console REUSE_FROM raymaze_render)

# The commands of raymaze-cli, which starts without loading Qt Widgets.
add_library(raymaze_commands STATIC
    cli/CheckCommand.cpp
    cli/Commands.cpp
    cli/Findings.cpp
    cli/ImportCommand.cpp
    cli/MazeCommand.cpp
    cli/PackCommands.cpp
    cli/RulesOptions.cpp
    cli/RunCommands.cpp
    cli/ShotCommand.cpp
    cli/SolveCommand.cpp
    cli/SurveyCommand.cpp
    cli/UncannyCommands.cpp
)
target_link_libraries(raymaze_commands PUBLIC raymaze_console)
target_precompile_headers(raymaze_commands REUSE_FROM raymaze_render)

add_library(raymaze_app STATIC
    actions/Actions.cpp
    actions/Bindings.cpp
    dialogs/About.cpp
    dialogs/KeyButton.cpp
    dialogs/KeysEditor.cpp
    dialogs/PadEditor.cpp
    dialogs/SettingEditor.cpp
    dialogs/SettingsDialog.cpp
    dialogs/ViewPreview.cpp
    dialogs/WelcomePanel.cpp
    explore/ExploreHelp.cpp
    explore/ExplorePlay.cpp
    games/Games.cpp
    input/Controls.cpp
    input/Gamepad.cpp
    input/KeepAwake.cpp
    input/Keyboard.cpp
    input/PadMenus.cpp
    input/PadNames.cpp
    input/Pointer.cpp
    input/Steering.cpp
    input/StepSteering.cpp
    input/TouchButton.cpp
    input/TouchControls.cpp
    input/TouchScrolling.cpp
    packs/EndingPanel.cpp
    packs/LibraryPanel.cpp
    packs/PackLoader.cpp
    packs/PackPanel.cpp
    packs/PackScreen.cpp
    packs/PlayedPack.cpp
    packs/RowList.cpp
    platform/GlProbe.cpp
    platform/MouseCapture.cpp
    platform/PhysicalKeys.cpp
    play/ControlHints.cpp
    play/GameScreen.cpp
    play/HelpPage.cpp
    play/Hud.cpp
    play/KeysHud.cpp
    play/Listener.cpp
    play/MapPanel.cpp
    play/MazeGame.cpp
    play/MazeKeeper.cpp
    play/MazeNarrator.cpp
    play/MazeSetup.cpp
    play/OpenRequest.cpp
    play/OverheadView.cpp
    play/PackPlace.cpp
    play/PackTile.cpp
    play/PausePanel.cpp
    play/PlanView.cpp
    play/PlayContext.cpp
    play/PlayScreen.cpp
    play/ReadyPanel.cpp
    play/ResultFigures.cpp
    play/ResultPanel.cpp
    play/Resumption.cpp
    play/Scorekeeper.cpp
    play/Session.cpp
    play/Sharing.cpp
    play/SpokenKeys.cpp
    play/StartPanel.cpp
    play/Vignette.cpp
    profile/FinishedItems.cpp
    profile/FirstReleaseProgress.cpp
    profile/LastVisit.cpp
    profile/OpenLevels.cpp
    profile/PackLibrary.cpp
    profile/ParCache.cpp
    profile/Profile.cpp
    profile/RecordStore.cpp
    profile/SavedGames.cpp
    race/Playback.cpp
    race/RunPanel.cpp
    race/WatchBar.cpp
    race/WatchScreen.cpp
    robots/FightFromAbove.cpp
    robots/GunSight.cpp
    robots/RobotsGauges.cpp
    robots/RobotsHelp.cpp
    robots/RobotsPlay.cpp
    screens/Backdrop.cpp
    screens/CodePanel.cpp
    screens/DailyPanel.cpp
    screens/HelpScreen.cpp
    screens/HomeScreen.cpp
    screens/LevelPicker.cpp
    screens/RecordRows.cpp
    screens/RecordsModel.cpp
    screens/RecordsScreen.cpp
    screens/UnderWayPanel.cpp
    settings/SettingTable.cpp
    settings/Settings.cpp
    settings/SettingsReader.cpp
    shell/Appearance.cpp
    shell/Devices.cpp
    shell/EditorLink.cpp
    shell/FileOpener.cpp
    shell/Launch.cpp
    shell/MainWindow.cpp
    shell/MenuScreens.cpp
    shell/Menus.cpp
    shell/Navigator.cpp
    shell/ScreenStack.cpp
    shell/SystemPreferences.cpp
    sound/Mixer.cpp
    sound/Sound.cpp
    sound/Synth.cpp
    storage/Storage.cpp
    uncanny/BoardArea.cpp
    uncanny/BoardButtons.cpp
    uncanny/BoardHeader.cpp
    uncanny/BoardKeeper.cpp
    uncanny/BoardLegend.cpp
    uncanny/BoardNarrator.cpp
    uncanny/BoardPicture.cpp
    uncanny/BoardPlayView.cpp
    uncanny/BoardResultPanel.cpp
    uncanny/BoardSession.cpp
    uncanny/BoardSidebar.cpp
    uncanny/BoardStartPanel.cpp
    uncanny/BoardStatus.cpp
    uncanny/BoardWalk.cpp
    uncanny/CoachView.cpp
    uncanny/GlyphButton.cpp
    uncanny/MapPainter.cpp
    uncanny/MarksPainter.cpp
    uncanny/NewBoardPanel.cpp
    uncanny/NotesEdit.cpp
    uncanny/Pencil.cpp
    uncanny/PictureNotice.cpp
    uncanny/SidebarText.cpp
    uncanny/TaskView.cpp
    uncanny/UncannyHelp.cpp
    uncanny/UncannyScreen.cpp
    uncanny/WalkView.cpp
    widgets/ChoiceRow.cpp
    widgets/ChoiceTile.cpp
    widgets/DifficultyRow.cpp
    widgets/Focus.cpp
    widgets/FocusRingStyle.cpp
    widgets/KeyHints.cpp
    widgets/Logo.cpp
    widgets/Look.cpp
    widgets/Medals.cpp
    widgets/MenuButton.cpp
    widgets/PaintCache.cpp
    widgets/Panel.cpp
    widgets/PanelHost.cpp
    widgets/PictureChoice.cpp
    widgets/PicturesPreview.cpp
    widgets/ReadingView.cpp
    widgets/Readout.cpp
    widgets/RecordTile.cpp
    widgets/RowView.cpp
    widgets/Switch.cpp
)
set_target_properties(raymaze_app PROPERTIES AUTOMOC ON)
target_link_libraries(raymaze_app PUBLIC raymaze_console raymaze_editor)
target_precompile_headers(raymaze_app REUSE_FROM raymaze_widgets)
qt_add_resources(raymaze_app look PREFIX / BASE ../resources FILES ../resources/look.qss)

include(platform/Platform.cmake)

add_executable(raymaze WIN32 main.cpp)
target_link_libraries(raymaze PRIVATE raymaze_app)
# No precompiled header: on Windows this program has a macro that the libraries lack.

add_executable(raymaze-cli cli/main.cpp)
target_link_libraries(raymaze-cli PRIVATE raymaze_commands)
target_precompile_headers(raymaze-cli REUSE_FROM raymaze_render)

raymaze_optimise_lightly(raymaze_console raymaze_commands raymaze_app raymaze raymaze-cli)
