#include "app/games/common/Resumption.h"

#include "app/profile/progress/Profile.h"
#include "app/profile/progress/Progress.h"
#include "core/course/ShareCode.h"
#include "core/wording/CourseWords.h"
#include "core/wording/PackWords.h"
#include "core/wording/RulesWords.h"
#include "core/wording/Samples.h"

#include <QRandomGenerator>

namespace raymaze {

namespace {

constexpr const char* dotBetween = " · ";

/// Names a course without naming its game. `name` replaces the course's own, unless it is empty.
QString titleOfCourse(const Course& course, const QString& name = {})
{
    QStringList parts{name.isEmpty() ? CourseWords::title(course) : name};
    if (std::holds_alternative<FreePlay>(course.source) && !course.series().isExpedition())
        parts << CourseWords::sizeOrGrade(course);
    if (specOf(course.mode).hasDifficulty)
        parts << CourseWords::difficulty(course.difficulty);
    return parts.join(dotBetween);
}

QString titleOfBoard(const UncannyGame& board, const QString& name)
{
    QStringList parts{name.isEmpty() ? CourseWords::title(board) : name};
    if (board.packItem.isEmpty() && !board.daily && !board.isGuided && !board.logic)
        parts << RulesWords::name(board.definition.rules);
    return parts.join(dotBetween);
}

/// Names an item of a built-in pack in the current language. A saved game holds the name only in
/// the language in which it was played.
QString translatedName(const std::optional<PackLibrary::Entry>& pack, const QString& item)
{
    if (!pack || !pack->isBuiltIn())
        return {};
    return PackWords::title(*BuiltInPacks::at(pack->source), int(pack->summary.indexOf(item)));
}

Resumption resumptionOfCourse(const Course& course)
{
    const auto title = [course] {
        return CourseWords::gameName(gameOf(course.mode)) + dotBetween + titleOfCourse(course);
    };
    return {title, course};
}

std::optional<Resumption> resumptionOfCode(const LastPlace& place)
{
    const auto shared = parseShareCode(place.name);
    const Course* played = shared ? std::get_if<Course>(&*shared) : nullptr;
    if (!played)
        return std::nullopt;
    const std::optional<Course> course =
        place.isFinished ? courseAfter(*played, QRandomGenerator::global()->generate()) : *played;
    return course ? std::optional(resumptionOfCourse(*course)) : std::nullopt;
}

} // namespace

QString Resumption::description() const
{
    return ticks ? title() + dotBetween + CourseWords::wholeSeconds(*ticks) : title();
}

std::optional<Resumption> Resumption::ofSaved(Profile& profile, const QString& name)
{
    const std::shared_ptr<const SavedGame> saved = profile.savedGames.find(name);
    if (!saved)
        return std::nullopt;

    std::optional<PackLibrary::Entry> pack;
    if (saved->isOfPack())
        pack = profile.packs.entryWithItem(saved->item(), saved->pack);
    const auto headOf = [pack](Game game) {
        return (pack ? pack->title() : CourseWords::gameName(game)) + dotBetween;
    };

    LiveText title;
    if (const SavedMaze* maze = saved->maze()) {
        title = [=, course = maze->course(), isRace = maze->rival != nullptr, item = maze->item] {
            const QString own = titleOfCourse(course, translatedName(pack, item));
            return headOf(gameOf(course.mode)) + (isRace ? tr("%1, as a race").arg(own) : own);
        };
    } else {
        title = [=, board = saved->board()->game] {
            return headOf(Game::Uncanny) +
                   titleOfBoard(board, translatedName(pack, board.packItem));
        };
    }
    return Resumption{title, ResumeRequest{name}, saved->ticks()};
}

std::optional<Resumption> Resumption::ofLatestSaved(Profile& profile, std::optional<Game> game)
{
    for (const QString& name : profile.savedGames.names(game)) {
        if (std::optional<Resumption> saved = ofSaved(profile, name))
            return saved;
    }
    return std::nullopt;
}

std::optional<Resumption> Resumption::firstToDo(const PackLibrary::Entry& pack, qsizetype from,
                                                const FinishedItems& finished)
{
    const QStringList& items = pack.summary.items;
    // What lies before a finished item was passed over, perhaps because it cannot be played.
    for (qsizetype index = from; index < items.size(); ++index) {
        if (finished.contains(pack.summary, index))
            from = index + 1;
    }
    for (qsizetype index = from; index < items.size(); ++index) {
        if (items[index].isEmpty())
            continue;
        const auto title = [pack, index] {
            return pack.title() + dotBetween +
                   tr("%1 of %2").arg(index + 1).arg(pack.summary.items.size());
        };
        return Resumption{title, PackRequest{.source = pack.source, .firstItem = int(index)}};
    }
    return std::nullopt;
}

std::optional<Resumption> Resumption::afterLastPlace(Profile& profile)
{
    const std::optional<LastPlace> place = profile.lastVisit.place();
    if (!place)
        return std::nullopt;
    if (place->kind == LastPlace::Kind::Course)
        return resumptionOfCode(*place);
    const auto pack = profile.packs.entryWithItem(place->name, place->pack);
    if (!pack)
        return std::nullopt;
    return firstToDo(*pack, pack->summary.indexOf(place->name), FinishedItems(profile));
}

std::optional<Resumption> Resumption::ofAnythingBegun(Profile& profile)
{
    const FinishedItems finished(profile);
    for (const PackLibrary::Entry& pack : profile.packs.entries()) {
        if (finished.countIn(pack.summary) == 0)
            continue;
        if (std::optional<Resumption> item = firstToDo(pack, 0, finished))
            return item;
    }
    for (const Series series : seriesWithLevels) {
        if (const int level = levelReached(profile, series); level > 1)
            return resumptionOfCourse(
                Course::of(series, Level{level}, profile.settings.difficulty()));
    }
    return std::nullopt;
}

std::optional<Resumption> Resumption::of(Profile& profile)
{
    if (std::optional<Resumption> saved = ofLatestSaved(profile))
        return saved;
    if (std::optional<Resumption> next = afterLastPlace(profile))
        return next;
    if (std::optional<Resumption> begun = ofAnythingBegun(profile))
        return begun;
    const std::shared_ptr<const Pack> house = BuiltInPacks::at(BuiltInPacks::house);
    if (FinishedItems(profile).countIn(PackSummary::of(*house)) > 0)
        return std::nullopt;
    return Resumption{.title = LIVE_TR("Begin here: a story in ten places."),
                      .request = PackRequest{.source = BuiltInPacks::house, .firstItem = 0},
                      .heading = [house] { return PackWords::title(*house); }};
}

} // namespace raymaze
