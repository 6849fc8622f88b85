#include "app/widgets/RecordTile.h"

#include "app/profile/Profile.h"
#include "core/course/Par.h"
#include "core/wording/CourseWords.h"

namespace raymaze {

void RecordTile::setRecord(const QString& title, Profile& profile,
                           const std::optional<QString>& name, const QString& otherwise)
{
    const std::optional<Course> course = courseOfRecord(name.value_or(QString()));
    const Game game = course ? gameOf(course->mode) : Game::Uncanny;
    if (const auto best = profile.records.best(name)) {
        setContent(title, CourseWords::record(game, *best), Detail::Record);
        if (course)
            setMedal(profile.pars.medalFor(*course, *best));
    } else if (const auto assisted =
                   profile.records.best(name.value_or(QString()) + assistedSuffix)) {
        setContent(title,
                   tr("(%1)", "an assisted record").arg(CourseWords::record(game, *assisted)));
    } else {
        setContent(title, otherwise);
    }
}

void RecordTile::showSavedGame(const Profile& profile, const QString& name)
{
    if (const auto saved = profile.savedGames.find(name))
        setUnderWay(saved->ticks());
}

} // namespace raymaze
