add_executable(raymaze-bench
    BoardsBench.cpp
    EditorBench.cpp
    RenderBench.cpp
    RobotsBench.cpp
    Textbook.cpp
    main.cpp
)
target_link_libraries(raymaze-bench PRIVATE raymaze_editor)
