add_executable(raymaze-bench
    Allocations.cpp
    BalanceBench.cpp
    BoardsBench.cpp
    EditorBench.cpp
    GlBench.cpp
    ImportBench.cpp
    PacksBench.cpp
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
target_compile_definitions(raymaze-bench PRIVATE RAYMAZE_PROGRAM="$<TARGET_FILE:raymaze>")
add_dependencies(raymaze-bench raymaze raymaze-cli)
