#include "app/shell/Opening.h"

#include "core/base/Overloaded.h"
#include "editor/wording/ProblemWords.h"

namespace raymaze {

Result<Opening, QStringList> openingOf(const AnyFile& file)
{
    using Answer = Result<Opening, QStringList>;
    const auto unless = [](const QStringList& reasons, Opening opening) {
        return reasons.isEmpty() ? Answer(std::move(opening)) : Answer(reasons);
    };
    return std::visit(
        Overloaded{[&](const Maze& maze) {
                       return unless(ProblemWords::reasonsAgainstPlaying(maze), customCourse(maze));
                   },
                   [&](const RulesDocument& document) {
                       return unless(ProblemWords::describe(validateWords(document.rules)),
                                     RulesChoice{document.rules});
                   },
                   [&](const std::vector<BoardDocument>& boards) {
                       return unless(ProblemWords::describe(validate(boards.front())),
                                     UncannyGame{boards.front()});
                   },
                   [&](const Run& run) {
                       return unless(ProblemWords::reasonsAgainstPlaying(*run.start.maze), run);
                   }},
        file);
}

} // namespace raymaze
