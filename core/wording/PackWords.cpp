#include "core/wording/PackWords.h"

#include "core/wording/CourseWords.h"
#include "core/wording/FileErrorWords.h"
#include "core/wording/ProblemWords.h"
#include "core/wording/RulesWords.h"
#include "core/wording/Samples.h"
#include "core/wording/UserText.h"

namespace raymaze {

QString PackWords::translated(const Pack& pack, const QString& text)
{
    return pack.isBuiltIn ? BuiltInPacks::translated(text) : text;
}

QString PackWords::title(const Pack& pack)
{
    const QString name = shortName(translated(pack, pack.name));
    return name.isEmpty() ? tr("Unnamed pack") : name;
}

QString PackWords::byAuthor(const Pack& pack)
{
    const QString author = shortName(pack.author);
    return author.isEmpty() ? QString() : tr("By %1").arg(author);
}

QString PackWords::text(const Pack& pack)
{
    return shortText(translated(pack, pack.text));
}

QString PackWords::ending(const Pack& pack)
{
    return shortText(translated(pack, pack.ending));
}

QString PackWords::title(const Pack& pack, int index)
{
    const PackItem& item = pack.items[index];
    if (QString name = shortName(translated(pack, item.nameInUse())); !name.isEmpty())
        return name;
    if (item.unreadable())
        return tr("Item %1").arg(index + 1);
    return (item.maze() ? tr("Maze %1") : tr("Board %1")).arg(index + 1);
}

QString PackWords::numberedTitle(const Pack& pack, int index)
{
    if (shortName(pack.items[index].nameInUse()).isEmpty())
        return title(pack, index);
    return tr("%1. %2").arg(QString::number(index + 1), title(pack, index));
}

QString PackWords::label(const Pack& pack, int index)
{
    const QString name =
        FileErrorWords::excerpt(withoutDirectionControls(shortName(pack.items[index].nameInUse())));
    const QString number = QString::number(index + 1);
    return name.isEmpty() ? tr("item %1").arg(number) : tr("item %1 \"%2\"").arg(number, name);
}

QString PackWords::text(const Pack& pack, int index)
{
    return shortText(translated(pack, pack.items[index].text));
}

QString PackWords::kind(const PackItem& item, bool isBuiltIn)
{
    if (const Maze* maze = item.maze())
        return CourseWords::gameName(gameOf(maze->mode)) + " · " +
               tr("%1×%2 squares").arg(maze->grid.width()).arg(maze->grid.height());
    if (const BoardDefinition* board = item.board())
        return QStringList{
            CourseWords::gameName(Game::Uncanny), CourseWords::size(board->board.size),
            RulesWords::name(isBuiltIn ? BuiltInPacks::translated(board->rules) : board->rules)}
            .join(" · ");
    return tr("Cannot be read");
}

QString PackWords::length(const PackItem& item, const ItemReport& report)
{
    if (!report.length)
        return {};
    return item.maze()
               ? tr("%n step(s)", nullptr, *report.length)
               : tr("%n move(s), grade %1", nullptr, *report.length).arg(report.grade.value());
}

QString PackWords::describe(const FileError& error)
{
    return tr("error: %1").arg(FileErrorWords::describe({}, error));
}

QStringList PackWords::problems(const PackItem& item, const ItemReport& report)
{
    if (item.unreadable())
        return {describe(item.unreadable()->error)};
    QStringList lines = ProblemWords::describe(report.boardProblems);
    for (const Problem& problem : report.mazeProblems)
        lines << ProblemWords::describe(problem);
    return lines;
}

QString PackWords::ofRuleset(const QString& key, const QString& problem)
{
    return tr("ruleset \"%1\": %2").arg(FileErrorWords::excerpt(key), problem);
}

QStringList PackWords::problems(const Pack& pack)
{
    QStringList lines;
    if (pack.items.empty())
        lines << tr("error: the pack has no items");
    for (const auto& [key, unreadable] : pack.unreadableRulesets)
        lines << ofRuleset(key, describe(unreadable.error));
    for (const auto& [key, definition] : pack.rulesets) {
        for (const QString& problem : ProblemWords::describe(validateFields(definition.rules)))
            lines << ofRuleset(key, problem);
    }
    return lines;
}

} // namespace raymaze
