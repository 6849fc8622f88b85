#include "app/screens/RecordRows.h"

#include "app/profile/ParCache.h"
#include "core/wording/CourseWords.h"
#include "core/wording/RulesWords.h"

namespace raymaze {
namespace {

using RecordOrder = std::pair<int, qint64>;

/// For names such as uncanny/draft/5 and uncanny/daily/2026-01-31.
std::optional<std::pair<RecordOrder, QString>> describeBoard(const QStringList& parts)
{
    if (const Daily daily{QDate::fromString(parts.value(2), Qt::ISODate)}; daily.date.isValid())
        return {{{2, -daily.date.toJulianDay()}, CourseWords::daily(daily)}};
    const auto rules = builtInRulesNames.find(parts.value(1));
    const int size = parts.value(2).toInt();
    if (!rules)
        return std::nullopt;
    return {{{int(*rules), size},
             RulesWords::name(RulesChoice{*rules}) + " · " + CourseWords::size(size)}};
}

std::pair<RecordOrder, QString> describeCourse(const Course& course)
{
    QStringList words{CourseWords::title(course)};
    RecordOrder order;
    if (const auto* level = std::get_if<Level>(&course.source))
        order = {0, level->number};
    if (const auto* free = std::get_if<FreePlay>(&course.source)) {
        order = {1, free->cellsASide};
        words << CourseWords::size(free->cellsASide);
    }
    if (const auto* daily = std::get_if<Daily>(&course.source))
        order = {2, -daily->date.toJulianDay()};
    if (specOf(course.mode).hasDifficulty)
        words << CourseWords::difficulty(course.difficulty);
    return {{order.first, order.second * 3 + int(course.difficulty)}, words.join(" · ")};
}

} // namespace

std::vector<RecordRow> RecordRow::of(const Records& records, ParCache& pars, Game game)
{
    std::multimap<RecordOrder, RecordRow> sorted;
    for (const auto& [name, record] : records) {
        const QStringList parts = name.split(u'/');
        if (parts.front() != gameNames.of(game))
            continue;
        const std::optional<Course> course = courseOfRecord(name);
        // A name from a later version is shown as it is.
        const auto [order, words] =
            course ? describeCourse(*course)
                   : describeBoard(parts).value_or(std::pair(RecordOrder(3, 0), name));
        const bool isAssisted = name.endsWith(assistedSuffix);
        RecordRow row{name, isAssisted ? tr("%1 · assisted").arg(words) : words,
                      CourseWords::record(game, record)};
        if (course && !isAssisted)
            row.medal = pars.medalFor(*course, record.ticks);
        sorted.emplace(order, row);
    }
    std::vector<RecordRow> rows;
    for (const auto& [order, row] : sorted)
        rows.push_back(row);
    return rows;
}

} // namespace raymaze
