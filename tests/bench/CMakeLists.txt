add_executable(raymaze-bench
    RenderBench.cpp
    RobotsBench.cpp
    Textbook.cpp
    main.cpp
)
target_link_libraries(raymaze-bench PRIVATE raymaze_render)
