add_executable(raymaze-bench
    Allocations.cpp
    BalanceBench.cpp
    BoardsBench.cpp
    EditorBench.cpp
    GlBench.cpp
    ImportBench.cpp
    PacksBench.cpp
    PeerBench.cpp
    Poses.cpp
    ProgramBench.cpp
    PuzzlesBench.cpp
    RecordsBench.cpp
    RenderBench.cpp
    RobotsBench.cpp
    RunningGame.cpp
    RunsBench.cpp
    Textbook.cpp
    TourBench.cpp
    WindowBench.cpp
    main.cpp
)
target_link_libraries(raymaze-bench PRIVATE raymaze_app)

add_executable(empty-window EmptyWindow.cpp)
target_link_libraries(empty-window PRIVATE Qt6::Widgets)

target_compile_definitions(raymaze-bench PRIVATE RAYMAZE_PROGRAM="$<TARGET_FILE:raymaze>"
    EMPTY_WINDOW_PROGRAM="$<TARGET_FILE:empty-window>")
add_dependencies(raymaze-bench raymaze raymaze-cli empty-window)
