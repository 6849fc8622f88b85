add_library(raymaze_editor STATIC
    board/BoardDiagram.cpp
    board/BoardDocument.cpp
    board/BoardGrid.cpp
    board/BoardPage.cpp
    document/Document.cpp
    document/FileWatcher.cpp
    document/RecoveryCopy.cpp
    maze/MazeDialogs.cpp
    maze/MazeDocument.cpp
    maze/MazeEdits.cpp
    maze/MazeFixes.cpp
    maze/MazePage.cpp
    maze/MazePreview.cpp
    maze/MazeTools.cpp
    maze/PlanCanvas.cpp
    maze/PlanDrawing.cpp
    page/FormDialog.cpp
    page/Page.cpp
    page/RulesetChooser.cpp
    rules/BarChart.cpp
    rules/CodesForm.cpp
    rules/CompareDialog.cpp
    rules/FormulaField.cpp
    rules/FormulaReferenceView.cpp
    rules/HealthPlots.cpp
    rules/OwnTypeEdits.cpp
    rules/OwnTypesForm.cpp
    rules/RulesDocument.cpp
    rules/RulesForm.cpp
    rules/RulesPage.cpp
    rules/SampleBoard.cpp
    rules/StatsView.cpp
    window/DocumentKinds.cpp
    window/DocumentTabs.cpp
    window/EditorWindow.cpp
    window/FileQuestions.cpp
    window/ProblemList.cpp
)
set_target_properties(raymaze_editor PROPERTIES AUTOMOC ON)
target_link_libraries(raymaze_editor PUBLIC raymaze_widgets)
target_precompile_headers(raymaze_editor REUSE_FROM raymaze_widgets)
raymaze_optimise_lightly(raymaze_editor)
