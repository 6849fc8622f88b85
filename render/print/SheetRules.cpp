#include "render/print/SheetRules.h"

#include "core/validation/UncannyValidation.h"
#include "core/wording/Samples.h"
#include "render/print/Manual.h"
#include "render/print/PdfPages.h"
#include "render/print/SheetFigures.h"

namespace raymaze {
namespace {

auto sameRulesAs(const RulesChoice& rules)
{
    return [&rules](const RulesChoice& other) {
        return other.base == rules.base && other.ruleseed == rules.ruleseed;
    };
}

} // namespace

SheetRules::SheetRules(const Pack& pack) : m_pack(pack)
{
    const auto add = [this](const BoardDefinition* board) {
        if (!board || !isPrintable(*board))
            return;
        m_boards.push_back(board);
        if (std::ranges::none_of(m_rulesets, sameRulesAs(board->rules)))
            m_rulesets.push_back(board->rules);
    };
    for (const PackItem& item : pack.items) {
        add(item.board());
        if (const Maze* maze = item.maze()) {
            m_mazes.push_back(maze);
            for (const Square square : SheetFigures::numberedThings(*maze))
                add(maze->things.at(square).board.get());
        }
    }
}

bool SheetRules::isPrintable(const BoardDefinition& board)
{
    return validateSetUp(board).empty();
}

RulesChoice SheetRules::translated(const RulesChoice& rules) const
{
    return m_pack.isBuiltIn ? BuiltInPacks::translated(rules) : rules;
}

QString SheetRules::titleOf(const RulesChoice& rules) const
{
    const auto same = std::ranges::find_if(m_rulesets, sameRulesAs(rules));
    const QString name = RulesWords::name(translated(*same));
    return m_rulesets.size() > 1
               ? tr("Rules %1: %2").arg(QString::number(same - m_rulesets.begin() + 1), name)
               : tr("Rules: %1").arg(name);
}

QStringList SheetRules::mazeRules() const
{
    std::set<SquareKind> kinds;
    std::set<ThingKind> things;
    for (const Maze* maze : m_mazes) {
        kinds.insert(maze->grid.values().begin(), maze->grid.values().end());
        for (const auto& [square, thing] : maze->things)
            things.insert(thing.kind);
    }
    const auto has = [&kinds](auto isOfSort) { return std::ranges::any_of(kinds, isOfSort); };
    QStringList rules{tr("Draw a line from the start to the exit. It may go back over itself.")};
    if (has([](SquareKind kind) { return doorColour(kind).has_value(); }))
        rules << tr("It may pass a door once it has touched the key of the same shape.");
    if (has([](SquareKind kind) { return specOf(kind).gate.has_value(); }))
        rules << tr("It passes a gate only in the direction of the arrows.");
    if (has(isTeleporter))
        rules << tr(
            "Where it meets a teleporter, it goes on from the other one with the same letter.");
    if (has(isBarrier))
        rules << tr("It passes only open barriers. Each time that it meets a switch, the barriers "
                    "with the same shape change over: the shut ones open, and the open ones shut.");
    if (has([](SquareKind kind) { return specOf(kind).robot.has_value(); }))
        rules << tr("On paper, robots do no harm.");
    if (things.contains(ThingKind::Boss) || things.contains(ThingKind::Generator))
        rules << tr("It must touch every boss and generator before it ends at the exit.");
    if (things.contains(ThingKind::Secret))
        rules << tr("It may pass through a wall where that has a crack.");
    if (things.contains(ThingKind::Treasure))
        rules << tr("See how much treasure you can take on the way.");
    if (things.contains(ThingKind::Sign) || things.contains(ThingKind::Picture))
        rules << tr(
            "A number in a circle is a sign or a picture, whose text stands below the maze.");
    if (things.contains(ThingKind::Lock))
        rules << tr(
            "A number in a square is a lock. Solve its board below the maze before you pass it.");
    return rules;
}

void SheetRules::addMazeRules(PdfPages& pages) const
{
    if (m_mazes.empty())
        return;
    QString list;
    for (const QString& rule : mazeRules())
        list += tagged("li", rule);
    pages.addText(tagged("h2", tr("Mazes")) + "<ul style='-qt-list-indent: 0; margin-left: 16px'>" +
                      list + "</ul>",
                  4);
    pages.add([legend = SheetFigures::legendOf(m_mazes)](double width, QPainter* painter) {
        return SheetFigures::layOutLegend(legend, width, painter) + 8;
    });
}

void SheetRules::addBoardRules(PdfPages& pages, const ProgressCallback& reportProgress) const
{
    for (std::size_t index = 0; index < m_rulesets.size() && reportProgress(0); ++index) {
        const RulesChoice& rules = m_rulesets[index];
        std::set<int> sizes;
        Ruleset shown = translated(rules).inForce();
        shown.digits = {};
        for (const BoardDefinition* board : m_boards) {
            if (sameRulesAs(rules)(board->rules)) {
                sizes.insert(board->board.size);
                shown.digits |= digitsOn(board->board);
            }
        }
        Booklet page(titleOf(rules));
        page.add(Manual::reference(shown, std::vector(sizes.begin(), sizes.end()), titleOf(rules),
                                   rules.author, Medium::Paper));
        page.printOn(pages);
    }
}

} // namespace raymaze
