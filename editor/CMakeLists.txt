add_library(raymaze_editor STATIC
    wording/CodeWords.cpp
    wording/FileErrorWords.cpp
    wording/MoveWords.cpp
    wording/Passage.cpp
    wording/ProblemWords.cpp
    wording/RulesWords.cpp
)
target_link_libraries(raymaze_editor PUBLIC raymaze_core)
target_precompile_headers(raymaze_editor PRIVATE <QCoreApplication> <QStringList>)
