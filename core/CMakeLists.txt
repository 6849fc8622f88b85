add_library(raymaze_core STATIC
    base/Background.cpp
    base/Geometry.cpp
    base/Spelling.cpp
    course/Course.cpp
    course/ModeMazes.cpp
    course/Par.cpp
    course/PlayerProgress.cpp
    course/SavedGame.cpp
    course/ShareCode.cpp
    expedition/Floors.cpp
    expedition/FloorLayout.cpp
    expedition/Halls.cpp
    explore/Explore.cpp
    formats/AnyFile.cpp
    formats/BoardFile.cpp
    formats/BoardListFile.cpp
    formats/BoardRows.cpp
    formats/CommandText.cpp
    formats/IniFile.cpp
    formats/JsonFields.cpp
    formats/MazeFile.cpp
    formats/ModuleLog.cpp
    formats/OwnRulesFields.cpp
    formats/PackFile.cpp
    formats/PlainBoard.cpp
    formats/ProgressFiles.cpp
    formats/RulesFile.cpp
    formats/RunFile.cpp
    formats/SavedGameFile.cpp
    formats/TextFile.cpp
    formats/ThingFields.cpp
    formats/TuningFields.cpp
    formula/Evaluation.cpp
    formula/Formula.cpp
    formula/Vocabulary.cpp
    import/GameMaps.cpp
    import/Legend.cpp
    import/LineDrawing.cpp
    import/PlainRows.cpp
    import/Sketch.cpp
    import/SymbolGrid.cpp
    maze/Carving.cpp
    maze/Distances.cpp
    maze/Generator.cpp
    maze/Maze.cpp
    maze/Moves.cpp
    maze/Reach.cpp
    maze/Solver.cpp
    maze/Thing.cpp
    pack/ItemReport.cpp
    pack/Pack.cpp
    pack/PackProgress.cpp
    puzzle/Floorplan.cpp
    puzzle/Idea.cpp
    puzzle/PlanChanges.cpp
    puzzle/PlanSolver.cpp
    puzzle/PuzzleFigures.cpp
    puzzle/PuzzleMaze.cpp
    robots/Bosses.cpp
    robots/Crowding.cpp
    robots/Damage.cpp
    robots/ExpeditionTuning.cpp
    robots/Gun.cpp
    robots/RobotMind.cpp
    robots/RobotTravel.cpp
    robots/RobotsGame.cpp
    robots/RobotsLevels.cpp
    robots/RobotsState.cpp
    robots/RobotsTuning.cpp
    robots/UpgradeEffects.cpp
    run/Bot.cpp
    run/BotRoute.cpp
    run/BotSenses.cpp
    run/Replay.cpp
    run/Run.cpp
    run/Stretches.cpp
    uncanny/Annealing.cpp
    uncanny/BoardAnalysis.cpp
    uncanny/BoardGenerator.cpp
    uncanny/BoardHighlight.cpp
    uncanny/BoardSearch.cpp
    uncanny/BoardSeries.cpp
    uncanny/BoardTrials.cpp
    uncanny/Calculator.cpp
    uncanny/Codes.cpp
    uncanny/Exits.cpp
    uncanny/LogicMazes.cpp
    uncanny/MoveRules.cpp
    uncanny/PencilMarks.cpp
    uncanny/Progress.cpp
    uncanny/Puzzle.cpp
    uncanny/Ruleset.cpp
    uncanny/RulesetStats.cpp
    uncanny/Situations.cpp
    uncanny/UncannyGame.cpp
    uncanny/WorkedSums.cpp
    validation/MazeAnalysis.cpp
    validation/RulesTrial.cpp
    validation/UncannyValidation.cpp
    validation/Validation.cpp
    wording/AnswerWords.cpp
    wording/CodeLesson.cpp
    wording/CodeWords.cpp
    wording/CourseWords.cpp
    wording/ExitWords.cpp
    wording/FightWords.cpp
    wording/FigureWords.cpp
    wording/FileErrorWords.cpp
    wording/FormulaHelp.cpp
    wording/FormulaWords.cpp
    wording/ImportWords.cpp
    wording/LegendWords.cpp
    wording/MoveWords.cpp
    wording/PackWords.cpp
    wording/ProblemWords.cpp
    wording/PuzzleWords.cpp
    wording/RulesFieldWords.cpp
    wording/RulesWords.cpp
    wording/Samples.cpp
    wording/SquareWords.cpp
    wording/TextSection.cpp
    wording/ThingWords.cpp
    wording/Translations.cpp
    wording/UserText.cpp
    wording/WayWords.cpp
    world/Collision.cpp
    world/Hint.cpp
    world/MapWays.cpp
    world/Mapping.cpp
    world/Rooms.cpp
    world/Sight.cpp
    world/Stepper.cpp
    world/ThingRules.cpp
    world/WalkTuning.cpp
    world/World.cpp
)
target_link_libraries(raymaze_core PUBLIC Qt6::Core Threads::Threads)
target_precompile_headers(raymaze_core PRIVATE
    <QCoreApplication> <QDate> <QJsonArray> <QJsonObject> <QStringList>
    <algorithm> <cmath> <map> <memory> <optional> <set> <span> <variant> <vector>)

# Each is an object file by itself, so that tests/retuned can link others in their place.
set_source_files_properties(robots/RobotsTuning.cpp world/WalkTuning.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON)

qt_add_resources(raymaze_core samples PREFIX / BASE ../resources FILES
    ../resources/samples/cruel.ruleseed
    ../resources/samples/explore-campaign.raypack
    ../resources/samples/gentle.ruleseed
    ../resources/samples/hills.ruleseed
    ../resources/samples/lessons.raypack
    ../resources/samples/logic-mazes.raypack
    ../resources/samples/pillar-hall.raymaze
    ../resources/samples/robots-campaign.raypack
    ../resources/samples/sampler.raypack
    ../resources/samples/the-house.raypack
    ../resources/samples/three-courts.raymaze
    ../resources/samples/twenty-boards.raypack
)

qt_add_translation(compiled_translations ../translations/raymaze_de.ts
    ../translations/raymaze_en.ts ../translations/raymaze_es.ts OPTIONS -silent)
qt_add_resources(raymaze_core translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled_translations})

# For .ci/translations.
file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/lupdate.path CONTENT "$<TARGET_FILE:Qt6::lupdate>")
