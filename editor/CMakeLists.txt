add_library(raymaze_editor STATIC
    board/BoardDiagram.cpp
    board/BoardDraft.cpp
    board/BoardGrid.cpp
    board/BoardPage.cpp
    document/Document.cpp
    document/Recovery.cpp
    document/Samples.cpp
    maze/MazeDialogs.cpp
    maze/MazeDraft.cpp
    maze/MazeEdits.cpp
    maze/MazeFixes.cpp
    maze/MazePage.cpp
    maze/MazePreview.cpp
    maze/MazeTools.cpp
    maze/PlanCanvas.cpp
    maze/PlanDrawing.cpp
    rules/BarChart.cpp
    rules/HealthView.cpp
    rules/Manual.cpp
    rules/RulesDraft.cpp
    rules/RulesForm.cpp
    rules/RulesPage.cpp
    window/EditorWindow.cpp
    window/FormDialog.cpp
    window/Page.cpp
    window/ProblemList.cpp
    window/Prompts.cpp
    window/Waiting.cpp
    window/Workbench.cpp
    wording/CodeWords.cpp
    wording/FileErrorWords.cpp
    wording/MoveWords.cpp
    wording/Passage.cpp
    wording/ProblemWords.cpp
    wording/RulesWords.cpp
)
set_target_properties(raymaze_editor PROPERTIES AUTOMOC ON)
target_link_libraries(raymaze_editor PUBLIC raymaze_render)
target_precompile_headers(raymaze_editor PRIVATE
    <QApplication> <QFutureWatcher> <QMainWindow> <QPainter> <QUndoStack>)
qt_add_resources(raymaze_editor samples PREFIX / BASE ../resources FILES
    ../resources/samples/cruel.ruleseed
    ../resources/samples/gentle.ruleseed
    ../resources/samples/pillar-hall.raymaze
    ../resources/samples/three-courts.raymaze
)
