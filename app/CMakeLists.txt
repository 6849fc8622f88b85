# Apart from the windows, so that raymaze-cli starts without loading them.
add_library(raymaze_commands STATIC
    cli/Arguments.cpp
    cli/CheckCommand.cpp
    cli/Commands.cpp
    cli/Console.cpp
    cli/CourseOptions.cpp
    cli/MazeCommand.cpp
    cli/ShotCommand.cpp
)
target_link_libraries(raymaze_commands PUBLIC raymaze_editor raymaze_render)
target_compile_definitions(raymaze_commands PUBLIC RAYMAZE_VERSION="${PROJECT_VERSION}")
target_precompile_headers(raymaze_commands PRIVATE <QCommandLineParser> <QCoreApplication>)

add_executable(raymaze-cli cli/main.cpp)
target_link_libraries(raymaze-cli PRIVATE raymaze_commands)
