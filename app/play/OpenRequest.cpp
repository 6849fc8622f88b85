#include "app/play/OpenRequest.h"

#include "core/base/Overloaded.h"
#include "core/wording/ProblemWords.h"

namespace raymaze {

OpenRequest requestToOpenPlayable(const AnyFile& file)
{
    return std::visit(Overloaded{[](const Maze& maze) -> OpenRequest { return customCourse(maze); },
                                 [](const Run& run) -> OpenRequest { return run; },
                                 [](const RulesDefinition& definition) -> OpenRequest {
                                     return definition.choice();
                                 },
                                 [](const std::vector<BoardDefinition>& boards) -> OpenRequest {
                                     return UncannyGame{boards.front()};
                                 }},
                      file);
}

Result<OpenRequest, QStringList> requestToOpen(const AnyFile& file)
{
    if (QStringList reasons = ProblemWords::reasonsAgainstPlaying(file); !reasons.isEmpty())
        return reasons;
    return requestToOpenPlayable(file);
}

} // namespace raymaze
