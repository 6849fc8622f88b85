# What both programs need to read their arguments and to write to a terminal.
add_library(raymaze_console STATIC
    system/console/Arguments.cpp
    system/console/Console.cpp
)
target_link_libraries(raymaze_console PUBLIC raymaze_render)
if(WIN32)
    # It has the macros of Windows' headers in it.
    set_source_files_properties(system/console/Console.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
target_precompile_headers(raymaze_console REUSE_FROM raymaze_render)

# The commands of raymaze-cli, which starts without loading Qt Widgets.
add_library(raymaze_commands STATIC
    cli/CheckCommand.cpp
    cli/Commands.cpp
    cli/MazeCommands.cpp
    cli/Options.cpp
    cli/PackCommands.cpp
    cli/RunCommands.cpp
    cli/ShotCommand.cpp
    cli/SolveCommand.cpp
    cli/UncannyCommands.cpp
)
target_link_libraries(raymaze_commands PUBLIC raymaze_console)
target_precompile_headers(raymaze_commands REUSE_FROM raymaze_render)

add_library(raymaze_app STATIC
    devices/input/Controls.cpp
    devices/input/Gamepad.cpp
    devices/input/Keyboard.cpp
    devices/input/PadMenus.cpp
    devices/input/Pointer.cpp
    devices/input/Scanner.cpp
    devices/input/Steering.cpp
    devices/input/StepSteering.cpp
    devices/input/TouchControls.cpp
    devices/input/TouchScrolling.cpp
    devices/mouse/MouseCapture.cpp
    devices/sound/Arrangement.cpp
    devices/sound/Mixer.cpp
    devices/sound/Performer.cpp
    devices/sound/Sound.cpp
    devices/sound/Synth.cpp
    devices/sound/Voice.cpp
    games/Games.cpp
    games/common/ControlHints.cpp
    games/common/GamePanels.cpp
    games/common/GameScreen.cpp
    games/common/HelpPage.cpp
    games/common/OpenRequest.cpp
    games/common/PackTile.cpp
    games/common/PictureQuestion.cpp
    games/common/PlayContext.cpp
    games/common/ResultParts.cpp
    games/common/Resumption.cpp
    games/common/Scorekeeper.cpp
    games/explore/ExplorePlay.cpp
    games/maze/GameHud.cpp
    games/maze/Hud.cpp
    games/maze/Listener.cpp
    games/maze/MapGuide.cpp
    games/maze/MapPanel.cpp
    games/maze/MazeGame.cpp
    games/maze/MazeKeeper.cpp
    games/maze/MazeNarrator.cpp
    games/maze/OverheadView.cpp
    games/maze/PlanView.cpp
    games/maze/PlayScreen.cpp
    games/maze/ResultPanel.cpp
    games/maze/Session.cpp
    games/maze/SignsPanel.cpp
    games/maze/StartPanel.cpp
    games/robots/ArsenalHud.cpp
    games/robots/FightCues.cpp
    games/robots/FightFromAbove.cpp
    games/robots/GunSight.cpp
    games/robots/GunView.cpp
    games/robots/Lookout.cpp
    games/robots/RobotsGauges.cpp
    games/robots/RobotsHelp.cpp
    games/robots/RobotsPlay.cpp
    games/robots/SealsHud.cpp
    games/robots/UpgradePanel.cpp
    games/uncanny/BoardArea.cpp
    games/uncanny/BoardBars.cpp
    games/uncanny/BoardNarrator.cpp
    games/uncanny/BoardPanels.cpp
    games/uncanny/BoardPicture.cpp
    games/uncanny/BoardPlayView.cpp
    games/uncanny/BoardSession.cpp
    games/uncanny/BoardSidebar.cpp
    games/uncanny/BoardStatus.cpp
    games/uncanny/CoachView.cpp
    games/uncanny/LogicPanel.cpp
    games/uncanny/MapPainter.cpp
    games/uncanny/MarksPainter.cpp
    games/uncanny/NewBoardPanel.cpp
    games/uncanny/Pencil.cpp
    games/uncanny/PictureNotice.cpp
    games/uncanny/SidebarParts.cpp
    games/uncanny/StepPager.cpp
    games/uncanny/TaskView.cpp
    games/uncanny/UncannyHelp.cpp
    games/uncanny/UncannyScreen.cpp
    games/uncanny/WalkView.cpp
    games/watch/Playback.cpp
    games/watch/WatchBar.cpp
    games/watch/WatchScreen.cpp
    menus/dialogs/BindingEditors.cpp
    menus/dialogs/SettingEditor.cpp
    menus/dialogs/SettingsDialog.cpp
    menus/dialogs/ViewPreview.cpp
    menus/dialogs/WelcomePanel.cpp
    menus/packs/LibraryPanel.cpp
    menus/packs/PackLoader.cpp
    menus/packs/PackPanel.cpp
    menus/packs/PackScreen.cpp
    menus/packs/PlayedPack.cpp
    menus/screens/Backdrop.cpp
    menus/screens/Calendar.cpp
    menus/screens/CodePanel.cpp
    menus/screens/DailyPanel.cpp
    menus/screens/HelpScreen.cpp
    menus/screens/HomeScreen.cpp
    menus/screens/LevelPicker.cpp
    menus/screens/RecordRequest.cpp
    menus/screens/RecordsModel.cpp
    menus/screens/RecordsScreen.cpp
    menus/screens/UnderWayPanel.cpp
    profile/progress/PackLibrary.cpp
    profile/progress/Profile.cpp
    profile/progress/Progress.cpp
    profile/progress/RecordStore.cpp
    profile/progress/SavedGames.cpp
    profile/settings/Actions.cpp
    profile/settings/Bindings.cpp
    profile/settings/SettingTable.cpp
    profile/settings/Settings.cpp
    profile/settings/SettingsReader.cpp
    profile/storage/Storage.cpp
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
    system/desktop/GlProbe.cpp
    system/desktop/PhysicalKeys.cpp
    widgets/ChoiceRow.cpp
    widgets/ChoiceTile.cpp
    widgets/ComfortAids.cpp
    widgets/Focus.cpp
    widgets/KeyHints.cpp
    widgets/Logo.cpp
    widgets/Look.cpp
    widgets/Medals.cpp
    widgets/MenuButton.cpp
    widgets/PaintCache.cpp
    widgets/Panel.cpp
    widgets/PictureChoice.cpp
    widgets/ReadingView.cpp
    widgets/Readout.cpp
    widgets/RowList.cpp
    widgets/ScanStrip.cpp
    widgets/TileList.cpp
)
set_target_properties(raymaze_app PROPERTIES AUTOMOC ON)
target_link_libraries(raymaze_app PUBLIC raymaze_console raymaze_editor)
target_precompile_headers(raymaze_app REUSE_FROM raymaze_widgets)
qt_add_resources(raymaze_app look PREFIX / BASE ../resources FILES ../resources/look.qss)

include(Platform.cmake)

add_executable(raymaze WIN32 main.cpp)
target_link_libraries(raymaze PRIVATE raymaze_app)
# No precompiled header: on Windows this program has a macro that the libraries lack.

add_executable(raymaze-cli cli/main.cpp)
target_link_libraries(raymaze-cli PRIVATE raymaze_commands)
target_precompile_headers(raymaze-cli REUSE_FROM raymaze_render)

raymaze_optimise_lightly(raymaze_app raymaze)
