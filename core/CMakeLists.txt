add_library(raymaze_core STATIC
    base/Angle.cpp
    course/Course.cpp
    explore/ExploreGame.cpp
    explore/ExploreLevels.cpp
    formats/AnyFile.cpp
    formats/BoardFile.cpp
    formats/BoardRows.cpp
    formats/CommandText.cpp
    formats/JsonFields.cpp
    formats/MazeFile.cpp
    formats/MazeRows.cpp
    formats/RecordsFile.cpp
    formats/RulesFile.cpp
    formats/RunFile.cpp
    formats/TextFile.cpp
    formats/UncannyGameFile.cpp
    maze/Distances.cpp
    maze/Generator.cpp
    maze/Maze.cpp
    maze/Solver.cpp
    robots/Crowding.cpp
    robots/Gun.cpp
    robots/RobotMind.cpp
    robots/RobotsGame.cpp
    robots/RobotsLevels.cpp
    robots/RobotsState.cpp
    robots/RobotsTuning.cpp
    run/Bot.cpp
    run/Run.cpp
    uncanny/BoardGenerator.cpp
    uncanny/Calculator.cpp
    uncanny/Codes.cpp
    uncanny/Exits.cpp
    uncanny/Puzzle.cpp
    uncanny/Rooms.cpp
    uncanny/Ruleset.cpp
    uncanny/UncannyGame.cpp
    validation/DoorChecks.cpp
    validation/LayoutChecks.cpp
    validation/UncannyValidation.cpp
    validation/Validation.cpp
    world/Collision.cpp
    world/World.cpp
)
target_link_libraries(raymaze_core PUBLIC Qt6::Core)
target_precompile_headers(raymaze_core PRIVATE
    <QJsonObject> <QString> <algorithm> <cmath> <map> <memory> <optional> <variant> <vector>)
