add_executable(raymaze-bench
    Allocations.cpp
    BoardsBench.cpp
    EditorBench.cpp
    GlBench.cpp
    Poses.cpp
    ProgramBench.cpp
    RenderBench.cpp
    RobotsBench.cpp
    Textbook.cpp
    WindowBench.cpp
    main.cpp
)
target_link_libraries(raymaze-bench PRIVATE raymaze_app Qt6::OpenGLWidgets)
add_dependencies(raymaze-bench raymaze)
