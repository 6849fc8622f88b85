add_library(raymaze_editor STATIC
    wording/FileErrorWords.cpp
    wording/ProblemWords.cpp
)
target_link_libraries(raymaze_editor PUBLIC raymaze_core)
