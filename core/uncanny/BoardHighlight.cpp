#include "core/uncanny/BoardHighlight.h"

namespace raymaze {

namespace {

/// Lists the names that a formula would use for the tiles that a built-in type depends on.
std::vector<FormulaName> namesBehind(MoveType type)
{
    using enum FormulaName;
    switch (type) {
    case MoveType::Goal: return {Goal};
    case MoveType::Total: return {All};
    case MoveType::Cross: return {Row, Column};
    case MoveType::Center: return {Center};
    case MoveType::Border: return {Top, Bottom, Left, Right};
    case MoveType::CornerSum:
    case MoveType::Corners: return {Corners};
    }
    return {};
}

std::vector<BoardHighlight::Area> areasNamed(FormulaName name, const Board& board, Square tile)
{
    const int last = board.size - 1;
    const auto single = [](Square place) { return BoardHighlight::Area{place, place}; };
    switch (name) {
    case FormulaName::Start: return {single(board.start)};
    case FormulaName::Goal: return {single(board.goal)};
    case FormulaName::All: return {{{0, 0}, {last, last}, {}, Direction::North}};
    case FormulaName::Top: return {{{0, 0}, {last, 0}, {}, Direction::North}};
    case FormulaName::Bottom: return {{{0, last}, {last, last}, {}, Direction::South}};
    case FormulaName::Left: return {{{0, 0}, {0, last}, {}, Direction::West}};
    case FormulaName::Right: return {{{last, 0}, {last, last}, {}, Direction::East}};
    case FormulaName::Row: return {{{0, tile.y}, {last, tile.y}}};
    case FormulaName::Column: return {{{tile.x, 0}, {tile.x, last}}};
    case FormulaName::Center: return {{{last / 2, last / 2}, {board.size / 2, board.size / 2}}};
    case FormulaName::Corners:
        return {single({0, 0}), single({last, 0}), single({0, last}), single({last, last})};
    default: return {};
    }
}

} // namespace

int BoardHighlight::Area::sumOn(const Board& board) const
{
    int sum = 0;
    for (const Square tile : board.tiles())
        sum += contains(tile) ? board.at(tile) : 0;
    return sum;
}

BoardHighlight BoardHighlight::ofExits(const Puzzle& puzzle, Square tile, Counters counters)
{
    const Board& board = puzzle.board;
    const TileType& type = puzzle.rules.types[board.at(tile)];
    const OwnType* own = puzzle.rules.ownType(type);
    std::vector<FormulaName> names =
        own ? namesAllowedIn(own->formula.use()) : namesBehind(std::get<MoveType>(type));
    if (own)
        std::erase_if(names,
                      [own](FormulaName name) { return !own->formula.expression().uses(name); });

    BoardHighlight highlight{
        .exitsOf = tile,
        .withinReach = tilesWithinReach(puzzle.rules.reachOf(board.at(tile)), board, tile),
        .open = puzzle.exitsFrom(tile, counters)};
    for (const FormulaName name : names) {
        for (Area area : areasNamed(name, board, tile)) {
            // Only built-in types get a sum, because a formula may do anything with its tiles.
            if (!own && area.first != area.last)
                area.caption = QString::number(area.sumOn(board));
            if (type == TileType(MoveType::Border))
                area.caption.prepend(QStringView(u"→↓←↑")[int(area.edge.value())]);
            if (type == TileType(MoveType::Corners))
                highlight.labels[area.first] = QString::number(board.at(area.first) % board.size);
            highlight.areas.push_back(area);
        }
    }
    return highlight;
}

BoardHighlight BoardHighlight::ofSequence(const Code& code)
{
    BoardHighlight highlight;
    for (int index = 0; index < code.sequence.size(); ++index) {
        QString& label = highlight.labels[code.sequence[index]];
        label += (label.isEmpty() ? "" : " ") + QString::number(index + 1);
    }
    return highlight;
}

} // namespace raymaze
