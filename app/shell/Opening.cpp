#include "app/shell/Opening.h"

#include "core/base/Overloaded.h"
#include "editor/wording/ProblemWords.h"

namespace raymaze {

Opening openingOfPlayable(const AnyFile& file)
{
    return std::visit(Overloaded{[](const Maze& maze) -> Opening { return customCourse(maze); },
                                 [](const Run& run) -> Opening { return run; },
                                 [](const RulesDocument& document) -> Opening {
                                     return RulesChoice{document.rules};
                                 },
                                 [](const std::vector<BoardDocument>& boards) -> Opening {
                                     return UncannyGame{boards.front()};
                                 }},
                      file);
}

Result<Opening, QStringList> openingOf(const AnyFile& file)
{
    if (QStringList reasons = ProblemWords::reasonsAgainstPlaying(file); !reasons.isEmpty())
        return reasons;
    return openingOfPlayable(file);
}

} // namespace raymaze
