#include "app/menus/screens/RecordRequest.h"

#include "app/games/uncanny/NewGames.h"
#include "app/profile/progress/Profile.h"
#include "core/course/ShareCode.h"
#include "core/wording/ProblemWords.h"
#include "render/widgets/Prompts.h"

#include <QCoreApplication>

namespace raymaze {
namespace {

class RecordRequest {
    Q_DECLARE_TR_FUNCTIONS(RecordRequest)

public:
    static std::optional<OpenRequest> ofBoard(const UncannyGame& outline, QWidget& window)
    {
        const auto search = [outline](const ProgressCallback& reportProgress) {
            if (outline.daily)
                return std::optional(dailyGame(*outline.daily, false, dailyGameOf(outline)));
            return outline.logic
                       ? freshGame(*outline.logic, reportProgress)
                       : freshGame(outline.definition.board.size, outline.definition.rules,
                                   outline.length, reportProgress);
        };
        return runWithProgress(&window, tr("Searching for a board…"), search)
            .value_or(std::nullopt);
    }

    static std::optional<OpenRequest> ofContent(const QString& name, Profile& profile,
                                                QWidget& window)
    {
        if (!waitWithProgress(&window, tr("Reading your packs…"), profile.packs.refresh()))
            return std::nullopt;
        const QString key = contentKeyOfRecord(name);
        if (const auto pack = key.isEmpty() ? std::nullopt : profile.packs.entryWithItem(key, {}))
            return PackRequest{.source = pack->source,
                               .firstItem = int(pack->summary.indexOf(key))};
        // The run of a maze from a file holds that maze.
        if (const std::optional<Run> run = profile.records.bestRun(name);
            run && ProblemWords::reasonsAgainstPlaying(run->start).isEmpty())
            return courseOf(*run);
        showWarning(&window, tr("This is in none of your packs. Open its file to play it again."));
        return std::nullopt;
    }
};

} // namespace

std::optional<OpenRequest> requestOfRecord(const QString& name, Profile& profile, QWidget& window)
{
    if (std::optional<Course> course = courseOfRecord(name)) {
        if (auto* free = std::get_if<FreePlay>(&course->source);
            free && !course->series().isGraded())
            free->seed = QRandomGenerator::global()->generate();
        return *course;
    }
    if (const std::optional<UncannyGame> outline = UncannyGame::outlineOfRecord(name))
        return RecordRequest::ofBoard(*outline, window);
    return RecordRequest::ofContent(name, profile, window);
}

} // namespace raymaze
