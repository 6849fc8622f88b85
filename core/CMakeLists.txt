add_library(raymaze_core STATIC
    base/Angle.cpp
    course/Course.cpp
    explore/ExploreGame.cpp
    explore/ExploreLevels.cpp
    formats/CommandText.cpp
    formats/JsonFields.cpp
    formats/MazeFile.cpp
    formats/MazeRows.cpp
    formats/RecordsFile.cpp
    formats/RunFile.cpp
    formats/TextFile.cpp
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
    validation/DoorChecks.cpp
    validation/LayoutChecks.cpp
    validation/Validation.cpp
    world/Collision.cpp
    world/World.cpp
)
target_link_libraries(raymaze_core PUBLIC Qt6::Core)
target_precompile_headers(raymaze_core PRIVATE
    <QJsonObject> <QString> <algorithm> <cmath> <map> <memory> <optional> <variant> <vector>)
