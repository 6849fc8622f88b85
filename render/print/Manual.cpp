#include "render/print/Manual.h"

#include "core/formats/BoardRows.h"
#include "core/uncanny/BoardGenerator.h"
#include "core/wording/CodeWords.h"
#include "core/wording/ExitWords.h"
#include "core/wording/FormulaWords.h"
#include "core/wording/MoveWords.h"
#include "core/wording/UserText.h"
#include "render/print/BoardDiagrams.h"
#include "render/print/PdfPages.h"

#include <QBuffer>

namespace raymaze {

namespace {

QString sideBySide(const QString& leftHtml, const QString& rightHtml)
{
    return QString("<table width='100%'><tr><td width='50%' style='padding: 0 16px 0 0'>") +
           leftHtml + "</td><td width='50%' style='padding: 0'>" + rightHtml + "</td></tr></table>";
}

/// Turns a long table on its side, in bands that fit the page.
TextSection::Table transposed(const TextSection::Table& table)
{
    constexpr qsizetype mostColumns = 16;
    const qsizetype columns = std::min(mostColumns, table.size() - 1);
    TextSection::Table turned;
    for (qsizetype first = 1; first < table.size(); first += columns) {
        for (qsizetype field = 0; field < table.front().size(); ++field) {
            turned.append({table.front()[field]});
            for (qsizetype row = first; row < first + columns; ++row)
                turned.back() << table.value(row).value(field);
        }
    }
    return turned;
}

/// Finds the situation that shows a type best: one where it opens a way and shuts another, and
/// where a counter refuses a move too if that happens anywhere. Under counters, one on the route
/// comes first, because the reader sees how its values came about.
std::optional<Situation> tellingExample(const Puzzle& puzzle, const TileType& type)
{
    const Board& board = puzzle.board;
    const SituationGraph graph(board, puzzle.rules, puzzle.code, puzzle.start());
    MoveRules moveRules = puzzle.moveRules();
    std::vector<Situation> onRoute{puzzle.start()};
    for (const Leg move :
         puzzle.rules.counters.empty() ? std::vector<Leg>() : puzzle.solution().legs())
        onRoute.push_back(puzzle.after(onRoute.back(), move.to).value());
    const auto isOnRoute = [&](const Situation& situation) {
        return std::ranges::any_of(onRoute, [&](const Situation& step) {
            return step.tile == situation.tile && step.counters == situation.counters;
        });
    };
    std::optional<Situation> best;
    int bestScore = -1;
    for (int index = 0; index < graph.size(); ++index) {
        const Situation situation = graph.at(index);
        if (puzzle.rules.types[board.at(situation.tile)] != type)
            continue;
        const TileSet within =
            tilesWithinReach(puzzle.rules.reachOf(board.at(situation.tile)), board, situation.tile);
        const TileSet chosen = moveRules.chosenFrom(situation.tile, situation.counters);
        const TileSet open = moveRules.exitsFrom(situation.tile, situation.counters);
        const int score = 32 * int(open != 0) +
                          16 * int(onRoute.size() > 1 && isOnRoute(situation)) +
                          8 * int(situation.tile != board.goal) + 4 * int(chosen != within) +
                          2 * int(open != chosen) + int(std::popcount(within) >= 4);
        if (score > bestScore) {
            best = situation;
            bestScore = score;
        }
    }
    return best;
}

/// Picks, of the first few boards, the one whose solution leaves the most types. Of such boards it
/// takes one whose code has several digits, and then the shortest.
std::optional<Board> exampleBoard(int size, const Ruleset& rules)
{
    constexpr Seed boardsTried = 8;
    std::map<std::tuple<int, bool, int>, Board> byRank;
    for (Seed seed = 0; seed < boardsTried; ++seed) {
        const std::optional<Board> board = generateBoard(size, seed, rules);
        if (!board)
            break;
        const Puzzle puzzle(*board, rules);
        const Route route = puzzle.solution();
        std::set<TileType> types;
        for (const Leg move : route.legs())
            types.insert(rules.types[board->at(move.from)]);
        byRank.emplace(
            std::tuple(-int(types.size()), puzzle.code.characters.size() < 2, route.steps()),
            *board);
    }
    return byRank.empty() ? std::nullopt : std::optional(byRank.begin()->second);
}

} // namespace

QString Manual::titleOf(const RulesDefinition& definition)
{
    return tr("Uncanny manual: %1").arg(RulesWords::name(definition));
}

Manual::Manual(const RulesDefinition& definition, PicturePolicy pictures,
               const ProgressCallback& reportProgress)
    : m_booklet(titleOf(definition))
{
    const Ruleset& rules = definition.rules;
    const std::vector<int> sizes = rules.sizes();
    m_booklet.add(reference(rules, sizes, titleOf(definition), definition.author));

    m_booklet.startPage();
    m_booklet.add({tagged("h2", tr("For looking up"))});
    if (!pictures.numbersOnly)
        m_booklet.add({picturesHtml(pictures)});
    if (const TextSection::Table table = formulas(rules); table.size() > 1)
        m_booklet.add({(TextSection(tr("The author's formulas")) << table).html()});
    if (RulesWords::usesWords(rules, PlayfairCode::side))
        m_booklet.add(
            {(TextSection(tr("The words and orders, for 5×5")) << RulesWords::wordsAndOrders(rules))
                 .html()});
    m_booklet.add({htmlOf(RulesWords::aids(rules)), tagged("p", RulesWords::credit())});

    for (std::size_t index = 0; index < sizes.size(); ++index) {
        if (!mayGoOn(reportProgress, index + 1, sizes.size() + 2))
            return;
        addExample(rules, sizes[index]);
    }
}

std::vector<Booklet::Block> Manual::reference(const Ruleset& rules, std::span<const int> sizes,
                                              const QString& title, const QString& author,
                                              Medium medium)
{
    QString heading = tagged(medium == Medium::Paper ? "h2" : "h1", breakable(title));
    if (!author.trimmed().isEmpty())
        heading += tagged("p", tr("Rules by %1").arg(shortName(author)));
    for (const QString& paragraph : shortText(rules.text).split(u'\n', Qt::SkipEmptyParts))
        heading += tagged("p", breakable(paragraph));
    std::vector<Booklet::Block> page{heading, RulesWords::goal(rules, sizes, medium).html(),
                                     RulesWords::moves(rules, std::nullopt).html(),
                                     htmlOf(RulesWords::counters(rules, medium)),
                                     htmlOf(RulesWords::sequences(rules, sizes))};
    if (std::ranges::any_of(sizes,
                            [&rules](int size) { return RulesWords::usesWords(rules, size); })) {
        page.emplace_back(TextSection(tr("Each digit's word and order, for 5×5")).html());
        page.emplace_back(orderFigures(rules));
    }
    page.emplace_back(htmlOf(RulesWords::conventions(rules, sizes)));
    if (medium == Medium::Screen)
        page.emplace_back(RulesWords::mistakes(rules, sizes).html());
    return page;
}

Booklet::Figures Manual::orderFigures(const Ruleset& rules)
{
    Booklet::Figures figures{.perRow = 5, .side = 80};
    for (int digit = 0; digit < digitCount; ++digit)
        figures.all.push_back(
            {diagramOfOrder(rules.orders[digit], RulesWords::describe(rules.orders[digit])),
             QString("%1: %2").arg(digit).arg(rules.words[digit])});
    return figures;
}

/// Lists the formulas as they are written, for a reader whom their words leave in doubt.
TextSection::Table Manual::formulas(const Ruleset& rules)
{
    TextSection::Table table{{tr("For"), tr("As written")}};
    for (const TileType& type : rules.typesInUse(rules.digits)) {
        const OwnType* own = rules.ownType(type);
        if (own && own->reach == MoveReach::Step)
            table.append({RulesWords::name(type), own->formula.text()});
        else if (own)
            table.append({tr("%1, which reaches %2")
                              .arg(RulesWords::name(type), RulesWords::describe(own->reach)),
                          own->formula.text()});
    }
    for (const Counter& counter : rules.counters)
        table.append({tr("“%1” after a move").arg(shortName(counter.name)), counter.update.text()});
    if (rules.finish)
        table.append({tr("Finishing"), rules.finish->text()});
    for (const int size : rules.sizes()) {
        if (const auto* own = std::get_if<OwnCode>(&rules.codeFor(size)))
            table.append({tr("The code on %1×%1").arg(size), own->formula.text()});
    }
    return table;
}

QString Manual::picturesHtml(PicturePolicy policy)
{
    QString html = TextSection(tr("The pictures")).html() + "<table><tr>";
    for (int digit = 0; digit < digitCount; ++digit) {
        QBuffer png;
        tilePicture(digit, policy.showingOf(digit), true)
            .scaledToWidth(192, Qt::SmoothTransformation)
            .save(&png, "PNG");
        html +=
            QString("<td><img width='96' height='96' alt='%1' src='data:image/png;base64,%2'></td>")
                .arg(digit)
                .arg(QString::fromLatin1(png.data().toBase64()));
        html += digit == 4 ? "</tr><tr>" : "";
    }
    return html + "</tr></table>";
}

/// Returns a figure for each leg of the solution, from one Append to the next. A leg that comes
/// back to a tile goes on in a new figure, so that no arrow is in doubt.
Booklet::Figures Manual::routeFigures(const Puzzle& puzzle)
{
    Booklet::Figures figures = puzzle.board.size <= 4 ? Booklet::Figures{.perRow = 5, .side = 124}
                                                      : Booklet::Figures{.perRow = 4, .side = 160};
    std::vector<Square> walk{puzzle.board.start};
    const auto addFigure = [&](const QString& caption) {
        figures.all.push_back({diagramOfWalk(puzzle.board, walk, CodeWords::tileNames(walk)),
                               caption.arg(figures.all.size() + 1).arg(tileName(walk.back()))});
        walk = {walk.back()};
    };
    constexpr int mostJumpsInAFigure = 4;
    for (const Move move : puzzle.solution().moves) {
        if (!move.goes()) {
            addFigure(tr("%1. Append %2"));
            continue;
        }
        const Square next = move.from(walk.back());
        if (std::ranges::count(walk, next) > 0 ||
            (puzzle.rules.jumps() && walk.size() > mostJumpsInAFigure))
            addFigure(tr("%1. On to %2"));
        walk.push_back(next);
    }
    return figures;
}

/// Works the exits out once for each type, two to a row.
void Manual::addWorkings(const Puzzle& puzzle)
{
    QStringList workings;
    for (const TileType& type : puzzle.rules.typesInUse()) {
        const std::optional<Situation> example = tellingExample(puzzle, type);
        if (example && m_typesShown.insert(type).second)
            workings << ExitWords(puzzle, example->tile, example->counters).explanation().html();
    }
    for (qsizetype index = 0; index < workings.size(); index += 2)
        m_booklet.add({index + 1 < workings.size()
                           ? sideBySide(workings[index], workings[index + 1])
                           : workings[index]});
}

void Manual::addExample(const Ruleset& rules, int size)
{
    const QString heading = tagged("h2", tr("A worked %1×%1 example").arg(size));
    const std::optional<Board> board = exampleBoard(size, rules);
    if (!board) {
        m_booklet.add(
            {heading,
             tagged("p", tr("No solvable board of this size was found under these rules."))});
        return;
    }
    const Puzzle puzzle(*board, rules);
    const Route route = puzzle.solution();
    Booklet::Figures figures{
        {{diagramOfBoard(*board, rowsFromBoard(*board).join(", ")), tr("The board")}}, 2, 220};
    if (rules.hasFixedSteps()) {
        QStringList exits;
        for (const Square tile : board->tiles())
            exits << tileName(tile) + u' ' + puzzle.fixedExits().letters(tile);
        figures.all.push_back({diagramOfExits(puzzle, exits.join(", ")), tr("Every tile's exits")});
    } else {
        std::vector<Leg> moves;
        for (const Square to :
             board->tilesIn(puzzle.exitsFrom(board->start, puzzle.initialCounters())))
            moves.push_back({board->start, to});
        figures.all.push_back(
            {diagramOfMoves(*board, moves,
                            ExitWords(puzzle, board->start, puzzle.initialCounters()).openWays()),
             tr("The first moves")});
    }
    m_booklet.add({heading,
                   tagged("p", tr("The start, %1, has a ring, and the goal, %2, has a frame.")
                                   .arg(tileName(board->start), tileName(board->goal))),
                   figures});
    if (rules.counters.empty())
        addWorkings(puzzle);
    if (!std::holds_alternative<NoCode>(rules.codeFor(size))) {
        for (const TextSection& step : CodeWords::working(puzzle))
            m_booklet.add({step.html()});
    }
    const TextSection about =
        TextSection(tr("A shortest route"))
        << tr("Each picture starts on the ring, and ends on the marked tile. Moves in all: %1.")
               .arg(route.steps());
    m_booklet.add({about.html(), routeFigures(puzzle)});
    if (!rules.counters.empty()) {
        m_booklet.add({(TextSection(tr("The counters on the way"))
                        << transposed(MoveWords::countersAlong(puzzle, route)))
                           .html()});
        addWorkings(puzzle);
    }
    m_booklet.startPage();
}

QByteArray Manual::fileFor(const QString& path) const
{
    return path.endsWith(".pdf", Qt::CaseInsensitive) ? m_booklet.pdf() : m_booklet.html().toUtf8();
}

} // namespace raymaze
