#include "app/profile/progress/Progress.h"

#include "app/profile/progress/Profile.h"
#include "core/base/Enums.h"
#include "core/course/Course.h"

namespace raymaze {
namespace {

constexpr EnumNames<LastPlace::Kind, 2> placeKindNames{{"course", "item"}};

} // namespace

int levelReached(const Profile& profile, Series series)
{
    int level = profile.progress.value().levelReached(series);
    while (level < Level::last && hasFinished(profile.records.all(), series, {level}))
        ++level;
    return level;
}

bool isLevelOpen(const Profile& profile, Series series, int level)
{
    return level <= profile.progress.value().levelReached(series) ||
           hasFinished(profile.records.all(), series, {level - 1}) ||
           hasFinished(profile.records.all(), series, {level});
}

void keepLevelsOpen(Profile& profile)
{
    PlayerProgress opened;
    for (const auto& [name, record] : profile.records.all()) {
        const std::optional<Course> course = courseOfRecord(name);
        if (const auto* level = course ? std::get_if<Level>(&course->source) : nullptr) {
            const int next = std::min(level->number, Level::last - 1) + 1;
            opened.merge({.levelsReached = {{course->series(), next}}});
        }
    }
    profile.progress.add(opened);
}

QString recordNameOfItem(const PackItem& item, const QString& key, Difficulty difficulty,
                         bool isAssisted)
{
    if (const Maze* maze = item.maze())
        return recordName({maze->mode, CustomMaze{.key = key}, difficulty}, isAssisted).value();
    return recordNameOfPackBoard(key, isAssisted);
}

FinishedItems::FinishedItems(const Profile& profile)
{
    for (const auto& [key, item] : profile.packProgress.value().finished)
        m_keys.insert(key);
    for (const auto& [name, record] : profile.records.all()) {
        if (name.contains(u"/maze/") || name.contains(u"/board/"))
            m_keys.insert(contentKeyOfRecord(name));
    }
    m_keys.remove(QString());
}

bool FinishedItems::contains(const PackSummary& pack, qsizetype index) const
{
    const QString& key = pack.items[index];
    return m_keys.contains(key) || std::ranges::any_of(pack.successors, [&](const auto& entry) {
               return entry.second == key && m_keys.contains(entry.first);
           });
}

int FinishedItems::countIn(const PackSummary& pack) const
{
    int count = 0;
    for (qsizetype index = 0; index < pack.items.size(); ++index)
        count += contains(pack, index) ? 1 : 0;
    return count;
}

LastVisit::LastVisit(Storage& storage)
    : m_file(storage, storage.settingsPath("last-visit.ini"), iniFormat(), Worth::Dispensable)
{}

std::optional<LastPlace> LastVisit::place() const
{
    const QVariantMap& values = m_file.value();
    const auto kind = placeKindNames.find(values.value("kind").toString());
    if (!kind)
        return std::nullopt;
    return LastPlace{*kind, values.value("name").toString(), values.value("finished").toBool(),
                     values.value("pack").toString()};
}

void LastVisit::setPlace(const LastPlace& place)
{
    m_file.change(settingValues({{"kind", placeKindNames.of(place.kind)},
                                 {"name", place.name},
                                 {"finished", place.isFinished ? "true" : "false"},
                                 {"pack", place.pack}}));
}

QByteArray LastVisit::windowGeometry() const
{
    return m_file.value().value("geometry").toByteArray();
}

void LastVisit::setWindowGeometry(const QByteArray& geometry)
{
    m_file.change(settingValues({{"geometry", geometry}}));
}

} // namespace raymaze
