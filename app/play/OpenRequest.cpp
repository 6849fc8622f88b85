#include "app/play/OpenRequest.h"

#include "core/base/Overloaded.h"
#include "core/wording/BuiltInPacks.h"
#include "core/wording/ProblemWords.h"

#include <QFileInfo>

namespace raymaze {

namespace {

Course courseOfFile(Maze maze, const FileOrigin& origin)
{
    if (maze.name.trimmed().isEmpty())
        maze.name = QFileInfo(origin.path).completeBaseName();
    return customCourse(std::move(maze));
}

PackRequest requestOfFile(Pack pack, const FileOrigin& origin)
{
    if (BuiltInPacks::paths().contains(origin.path))
        return {BuiltInPacks::at(origin.path)};
    // The copy of a list of boards would have no name.
    const QString keptText = pack.isBoardList ? QString() : origin.text;
    return {std::make_shared<const Pack>(std::move(pack)), keptText};
}

} // namespace

OpenRequest requestToOpenPlayable(const AnyFile& file, const FileOrigin& origin)
{
    return std::visit(
        Overloaded{
            [&](const Maze& maze) -> OpenRequest { return courseOfFile(maze, origin); },
            [](const Run& run) -> OpenRequest { return run; },
            [](const RulesDefinition& definition) -> OpenRequest { return definition.choice(); },
            [](const BoardDefinition& board) -> OpenRequest { return UncannyGame{board}; },
            [&](const Pack& pack) -> OpenRequest {
                return requestOfFile(*asPack(pack, origin.path), origin);
            }},
        file);
}

Result<OpenRequest, QStringList> requestToOpen(const AnyFile& file, const FileOrigin& origin)
{
    if (QStringList reasons = ProblemWords::reasonsAgainstPlaying(file); !reasons.isEmpty())
        return reasons;
    return requestToOpenPlayable(file, origin);
}

} // namespace raymaze
