add_executable(raymaze-bench
    Allocations.cpp
    BoardsBench.cpp
    EditorBench.cpp
    Poses.cpp
    RenderBench.cpp
    RobotsBench.cpp
    Textbook.cpp
    main.cpp
)
target_link_libraries(raymaze-bench PRIVATE raymaze_editor)
