#include "app/widgets/RecordTile.h"

#include "app/profile/RecordStore.h"
#include "core/course/Par.h"
#include "core/wording/CourseWords.h"

namespace raymaze {

void RecordTile::setRecord(const QString& title, const RecordStore& records,
                           const std::optional<QString>& name, const QString& otherwise)
{
    const std::optional<Course> course = courseOfRecord(name.value_or(QString()));
    // A board is timed as Explore is.
    const Mode mode = course ? course->mode : Mode::Explore;
    if (const auto best = records.best(name)) {
        setContent(title, CourseWords::record(mode, *best), Detail::Record);
        if (const auto par = course ? parOf(*course) : std::nullopt)
            setMedal(par->medalFor(best->ticks));
    } else if (const auto assisted = records.best(name.value_or(QString()) + assistedSuffix)) {
        setContent(title,
                   tr("(%1)", "an assisted record").arg(CourseWords::record(mode, *assisted)));
    } else {
        setContent(title, otherwise);
    }
}

} // namespace raymaze
