#include "app/games/common/OpenRequest.h"

#include "app/profile/progress/PackLibrary.h"
#include "core/base/Overloaded.h"
#include "core/wording/ProblemWords.h"
#include "core/wording/Samples.h"
#include "render/import/OpenedFile.h"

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
        return {.source = origin.path};
    PackRequest request{std::make_shared<const Pack>(std::move(pack))};
    // The copy of a list of boards would have no name.
    if (request.pack->isBoardList && !origin.path.isEmpty()) {
        request.source = QFileInfo(origin.path).absoluteFilePath();
    } else if (!request.pack->isBoardList && !origin.text.isEmpty()) {
        request.fileText = origin.text;
        request.source = PackLibrary::sourceOfCopy(origin.text);
    }
    return request;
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

Loaded<CheckedFile> CheckedFile::of(const QByteArray& bytes, const QString& path,
                                    const ProgressCallback& reportProgress)
{
    const Loaded<OpenedFile> file = openAnyFile(bytes);
    if (!file)
        return file.error();
    const QStringList reasons = ProblemWords::reasonsAgainstPlaying(file->content, reportProgress);
    CheckedFile checked{reasons, !std::holds_alternative<Run>(file->content)};
    if (file->imported)
        checked.imported = {QFileInfo(path).completeBaseName(), bytes, file->imported->assumptions};
    if (reasons.isEmpty())
        checked.request = requestToOpenPlayable(file->content, {path, file->text});
    return checked;
}

} // namespace raymaze
