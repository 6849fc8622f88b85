add_library(raymaze_core STATIC
    base/Angle.cpp
    course/Course.cpp
    explore/ExploreGame.cpp
    explore/ExploreLevels.cpp
    formats/JsonFields.cpp
    formats/MazeFile.cpp
    formats/MazeRows.cpp
    formats/RecordsFile.cpp
    formats/TextFile.cpp
    maze/Distances.cpp
    maze/Generator.cpp
    maze/Maze.cpp
    maze/Solver.cpp
    validation/DoorChecks.cpp
    validation/LayoutChecks.cpp
    validation/Validation.cpp
    world/Collision.cpp
    world/World.cpp
)
target_link_libraries(raymaze_core PUBLIC Qt6::Core)
target_precompile_headers(raymaze_core PRIVATE
    <QJsonObject> <QString> <algorithm> <cmath> <map> <memory> <optional> <variant> <vector>)
