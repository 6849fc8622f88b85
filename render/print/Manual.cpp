#include "render/print/Manual.h"

#include "core/formats/BoardRows.h"
#include "core/uncanny/BoardGenerator.h"
#include "core/wording/CodeWords.h"
#include "core/wording/FormulaWords.h"
#include "core/wording/MoveWords.h"
#include "core/wording/RulesWords.h"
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
    m_booklet.add(reference(rules, titleOf(definition), definition.author));

    m_booklet.startPage();
    m_booklet.add({tagged("h2", tr("For looking up"))});
    if (!pictures.numbersOnly)
        m_booklet.add({picturesHtml(pictures)});
    if (rules.hasOwnRules())
        m_booklet.add({formulas(rules).html()});
    if (RulesWords::usesWords(rules, PlayfairCode::side))
        m_booklet.add(
            {(TextSection(tr("The words and orders, for 5×5")) << RulesWords::wordsAndOrders(rules))
                 .html()});
    m_booklet.add({htmlOf(RulesWords::aids(rules)), tagged("p", RulesWords::credit())});

    for (std::size_t index = 0; index < boardSizes.size(); ++index) {
        if (!mayGoOn(reportProgress, index + 1, boardSizes.size() + 2))
            return;
        addExample(rules, boardSizes[index]);
    }
}

std::vector<Booklet::Block> Manual::reference(const Ruleset& rules, const QString& title,
                                              const QString& author)
{
    QString heading = tagged("h1", breakable(title));
    if (!author.trimmed().isEmpty())
        heading += tagged("p", tr("Rules by %1").arg(shortName(author)));
    std::vector<Booklet::Block> page{heading, RulesWords::goal().html(),
                                     RulesWords::moves(rules, std::nullopt).html()};
    for (const int size : boardSizes) {
        page.emplace_back(RulesWords::sequence(rules, size).html());
        if (RulesWords::usesWords(rules, size))
            page.emplace_back(orderFigures(rules));
    }
    page.emplace_back(RulesWords::mistakes(rules).html());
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

TextSection Manual::formulas(const Ruleset& rules)
{
    TextSection::Table table{{tr("For"), tr("As written"), tr("In words")}};
    for (const TileType& type : rules.typesInUse()) {
        if (const OwnType* own = rules.ownType(type))
            table.append({RulesWords::name(type), own->formula.text(),
                          FormulaWords::sentence(own->formula)});
    }
    for (const int size : boardSizes) {
        if (const auto* formula = std::get_if<Formula>(&rules.codeFor(size)))
            table.append({tr("The code on %1×%1").arg(size), formula->text(),
                          FormulaWords::sentence(*formula)});
    }
    return TextSection(tr("The author's formulas")) << table;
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

/// Returns a figure for each leg of the solution, from one Append to the next.
Booklet::Figures Manual::routeFigures(const Puzzle& puzzle)
{
    Booklet::Figures figures = puzzle.board.size == 4 ? Booklet::Figures{.perRow = 5, .side = 124}
                                                      : Booklet::Figures{.perRow = 4, .side = 160};
    std::vector<Square> walk{puzzle.board.start};
    for (const Move move : puzzle.solution().moves) {
        if (const auto side = directionOf(move)) {
            walk.push_back(walk.back().next(*side));
            continue;
        }
        const QString caption =
            tr("%1. Append %2").arg(figures.all.size() + 1).arg(tileName(walk.back()));
        figures.all.push_back(
            {diagramOfWalk(puzzle.board, walk, CodeWords::tileNames(walk)), caption});
        walk = {walk.back()};
    }
    return figures;
}

void Manual::addExample(const Ruleset& rules, int size)
{
    const QString heading = tagged("h2", tr("A worked %1×%1 example").arg(size));
    const std::optional<Board> board = generateBoard(size, 0, rules);
    if (!board) {
        m_booklet.add(
            {heading,
             tagged("p", tr("No solvable board of this size was found under these rules."))});
        return;
    }
    const Puzzle puzzle(*board, rules);
    QStringList exits;
    for (const Square tile : board->tiles())
        exits << tileName(tile) + u' ' + puzzle.exits.letters(tile);
    m_booklet.add({heading,
                   tagged("p", tr("The start, %1, has a ring, and the goal, %2, has a frame.")
                                   .arg(tileName(board->start), tileName(board->goal))),
                   Booklet::Figures{
                       {{diagramOfBoard(*board, rowsFromBoard(*board).join(", ")), tr("The board")},
                        {diagramOfExits(puzzle, exits.join(", ")), tr("Every tile's exits")}},
                       2,
                       220}});

    // The exits are worked out for one tile of each type, two to a row.
    QStringList workings;
    for (const TileType& type : rules.typesInUse()) {
        const auto first = std::ranges::find(board->digits, type,
                                             [&rules](int digit) { return rules.types[digit]; });
        workings
            << MoveWords::exits(puzzle, board->tileAt(int(first - board->digits.begin()))).html();
    }
    for (qsizetype index = 0; index < workings.size(); index += 2)
        m_booklet.add({sideBySide(workings[index], workings.value(index + 1))});
    for (const TextSection& step : CodeWords::working(puzzle))
        m_booklet.add({step.html()});
    const TextSection route = TextSection(tr("A shortest route"))
                              << tr("Each picture is one leg. It starts on the ring, and ends on "
                                    "the tile to append. Moves in all: %1.")
                                     .arg(puzzle.solution().steps());
    m_booklet.add({route.html(), routeFigures(puzzle)});
    m_booklet.startPage();
}

QByteArray Manual::fileFor(const QString& path) const
{
    return path.endsWith(".pdf", Qt::CaseInsensitive) ? m_booklet.pdf() : m_booklet.html().toUtf8();
}

} // namespace raymaze
