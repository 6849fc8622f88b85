#include "render/print/Sheet.h"

#include "core/uncanny/Puzzle.h"
#include "core/wording/CodeWords.h"
#include "core/wording/PackWords.h"
#include "core/wording/ThingWords.h"
#include "core/wording/UserText.h"
#include "render/print/BoardDiagrams.h"
#include "render/print/SheetFigures.h"

#include <algorithm>

namespace raymaze {
namespace {

constexpr double gapOnSheet = 14;

/// Returns the item's board, or null unless it has all that a person needs to try it.
const BoardDefinition* printableBoard(const PackItem& item)
{
    return item.board() && SheetRules::isPrintable(*item.board()) ? item.board() : nullptr;
}

QString paragraphOf(const QString& text)
{
    return text.isEmpty() ? QString() : tagged("p", breakable(text)).replace(u'\n', "<br>");
}

/// Returns whether a text would crowd its puzzle out, and so has to follow it across the page.
bool isLongOnSheet(const QString& text)
{
    constexpr int mostCharacters = 400;
    constexpr int mostLines = 5;
    return text.size() > mostCharacters || text.count(u'\n') >= mostLines;
}

/// Adds a text line by line, so that it can go on over the end of a page.
void addFlowingText(PdfPages& pages, const QString& text)
{
    QStringList lines = text.split(u'\n', Qt::SkipEmptyParts);
    // More than a page of short lines is run together.
    constexpr int linesOnAPage = 50;
    if (lines.size() > linesOnAPage)
        lines = {lines.join(" / ")};
    for (qsizetype index = 0; index < lines.size(); ++index)
        pages.addText(paragraphOf(lines[index]), index + 1 == lines.size() ? gapOnSheet / 2 : 0);
}

} // namespace

Sheet::Sheet(const Pack& pack, const SheetOptions& options, QPageLayout::Orientation orientation,
             ProgressCallback reportProgress)
    : m_pack(pack)
    , m_options(options)
    , m_reportProgress([report = std::move(reportProgress)](int percent) {
        return mayGoOn(report, percent, 100);
    })
    , m_pages(title(), options.paper, orientation)
    , m_pictures(TilePictures::ofPack(pack.pictures, options.consent))
    , m_rules(pack)
{}

QByteArray Sheet::pdf(const Pack& pack, const SheetOptions& options,
                      const ProgressCallback& reportProgress)
{
    // Each maze reports from 0 to 100 again, so only the percentage of the whole is passed on.
    int percentDone = 0;
    const auto goesOn = [&](int /*percentOfPart*/) {
        return mayGoOn(reportProgress, percentDone, 100);
    };
    Sheet sheet(pack, options, QPageLayout::Portrait, goesOn);
    sheet.m_reports = checkItems(pack, goesOn);
    percentDone = 20;
    sheet.addHeading();
    sheet.m_rules.addBoardRules(sheet.m_pages, goesOn);
    sheet.addItems(Part::Puzzles);
    addFlowingText(sheet.m_pages, PackWords::ending(pack));
    percentDone = 60;
    if (options.withAnswers && std::ranges::any_of(sheet.m_reports, &ItemReport::isPlayable)) {
        sheet.m_pages.startPage();
        sheet.m_pages.addText(tagged("h1", tr("Answers")));
        sheet.addItems(Part::Answers);
    }
    return sheet.m_pages.finish();
}

QByteArray Sheet::planPdf(const Maze& maze, bool withRoute, const ProgressCallback& reportProgress)
{
    const Pack pack{.items = {PackItem::of(maze)}};
    const bool isWide = maze.grid.width() > maze.grid.height();
    Sheet sheet(pack, {}, isWide ? QPageLayout::Landscape : QPageLayout::Portrait, reportProgress);
    sheet.addHeading();
    sheet.m_pages.add([&, tallest = sheet.m_pages.roomLeft() - 1](double width, QPainter* painter) {
        return sheet.layOutMaze(maze, withRoute, {width, tallest}, painter);
    });
    sheet.addThings(*pack.items.front().maze(), Part::Puzzles);
    sheet.m_rules.addBoardRules(sheet.m_pages, sheet.m_reportProgress);
    return sheet.m_pages.finish();
}

bool Sheet::isSingleItem() const
{
    return m_pack.items.size() == 1 && m_pack.name.isEmpty();
}

QString Sheet::title() const
{
    return isSingleItem() ? PackWords::title(m_pack, 0) : PackWords::title(m_pack);
}

void Sheet::addHeading()
{
    m_pages.addText(tagged("h1", breakable(title())) + paragraphOf(PackWords::byAuthor(m_pack)));
    addFlowingText(m_pages, PackWords::text(m_pack));
    m_rules.addMazeRules(m_pages);
}

int Sheet::perRow(int index, Part part) const
{
    const Maze* maze = m_pack.items[index].maze();
    if (isSingleItem() || !maze || !textAfter(index, part).isEmpty() ||
        !maze->find(ThingKind::Lock).empty() ||
        (part == Part::Puzzles && !maze->findThings(&ThingSpec::hasText).empty()))
        return 1;
    const int side = std::max(maze->grid.width(), maze->grid.height());
    constexpr int largestForPencil = 33;
    constexpr int largestToRead = 65;
    if (part == Part::Puzzles)
        return side <= largestForPencil ? 2 : 1;
    if (side <= largestForPencil)
        return 3;
    return side <= largestToRead ? 2 : 1;
}

void Sheet::addItems(Part part)
{
    std::vector<int> indices;
    for (int index = 0; index < std::ssize(m_reports); ++index) {
        if (part == Part::Puzzles || m_reports[index].isPlayable())
            indices.push_back(index);
    }

    for (auto next = indices.begin(); next != indices.end() && m_reportProgress(0);) {
        const int columns = perRow(*next, part);
        std::vector<int> row;
        while (next != indices.end() && std::ssize(row) < columns && perRow(*next, part) == columns)
            row.push_back(*next++);

        // A large maze gives up some of its size, so as not to leave most of a page empty.
        const bool fitsHere = m_pages.roomLeft() > 0.65 * m_pages.height();
        const double tallest = (fitsHere ? m_pages.roomLeft() : m_pages.height()) - 2 * gapOnSheet;
        m_pages.add([&](double width, QPainter* painter) {
            const double pitch = (width + gapOnSheet) / columns;
            const QSizeF room(pitch - gapOnSheet, columns == 1 ? tallest : 0.46 * m_pages.height());
            double height = 0;
            for (const int index : row) {
                height = std::max(height, layOutItem(index, part, room, painter));
                if (painter)
                    painter->translate(pitch, 0);
            }
            return height + gapOnSheet;
        });
        addFlowingText(m_pages, textAfter(row.front(), part));
        if (const Maze* maze = m_pack.items[row.front()].maze())
            addThings(*maze, part);
    }
}

QString Sheet::textAfter(int index, Part part) const
{
    const QString text = PackWords::text(m_pack, index);
    return part == Part::Puzzles && isLongOnSheet(text) ? text : QString();
}

QString Sheet::factsOf(const BoardDefinition& definition) const
{
    QStringList facts{
        m_rules.titleOf(definition.rules),
        tr("from %1 to %2").arg(tileName(definition.board.start), tileName(definition.board.goal))};
    if (const QString author = shortName(definition.author); !author.isEmpty())
        facts << tr("by %1").arg(author);
    return facts.join(" · ");
}

QString Sheet::captionHtml(int index, Part part) const
{
    const PackItem& item = m_pack.items[index];
    const QString heading = isSingleItem()
                                ? QString()
                                : tagged("h3", breakable(PackWords::numberedTitle(m_pack, index)));
    if (part == Part::Answers)
        return heading + paragraphOf(PackWords::length(item, m_reports[index]));

    const BoardDefinition* board = printableBoard(item);
    QStringList facts{board ? factsOf(*board) : PackWords::kind(item)};
    if (!m_reports[index].isPlayable())
        facts << tr("This one has problems, and cannot be played.");
    return heading + "<p style='color: #585858'>" + breakable(facts.join(" · ")).toHtmlEscaped() +
           "</p>" +
           paragraphOf(textAfter(index, part).isEmpty() ? PackWords::text(m_pack, index)
                                                        : QString());
}

double Sheet::layOutItem(int index, Part part, QSizeF room, QPainter* painter) const
{
    const PackItem& item = m_pack.items[index];
    const double captionHeight =
        PdfPages::layOutText(captionHtml(index, part), room.width(), painter) + 4;
    if (painter) {
        painter->save();
        painter->translate(0, captionHeight);
    }

    double height = 0;
    if (item.maze()) {
        room.setHeight(std::max(room.height() - captionHeight, room.height() / 2));
        height = layOutMaze(*item.maze(), part == Part::Answers, room, painter);
    } else if (const BoardDefinition* board = printableBoard(item)) {
        height = part == Part::Answers ? layOutAnswer(*board, room.width(), painter)
                                       : layOutBoard(*board, isSingleItem(), room.width(), painter);
    }
    if (painter)
        painter->restore();
    return captionHeight + height;
}

double Sheet::layOutMaze(const Maze& maze, bool withRoute, QSizeF room, QPainter* painter) const
{
    const double largestSquare = isSingleItem() ? 40 : 20;
    const QSizeF squares(maze.grid.width(), maze.grid.height());
    const QSizeF size =
        squares.scaled(room.boundedTo(squares * largestSquare), Qt::KeepAspectRatio);
    if (painter)
        SheetFigures::paintMaze(*painter, {{}, size}, maze, withRoute, InkWalls::Thin,
                                m_reportProgress);
    return size.height();
}

double Sheet::layOutBoard(const BoardDefinition& definition, bool fillsPage, double width,
                          QPainter* painter) const
{
    const Board& board = definition.board;
    const double side = (fillsPage ? 62 : 34) * (board.size + 0.5);
    const double height = fillsPage ? 0.72 * m_pages.height() : side;
    if (!painter)
        return height;

    const QRectF place(0, 0, side, side);
    diagramOfBoard(board, {}).paint(*painter, place);
    if (!m_options.pictures.numbersOnly)
        paintPicturesOnBoard(*painter, place, board, *m_pictures, m_options.pictures);
    const QPointF corner =
        fillsPage ? QPointF(0, side + gapOnSheet) : QPointF(side + gapOnSheet, 0);
    SheetFigures::paintRoomForWorking(
        *painter, QRectF(corner, QPointF(width, height - 1)),
        !std::holds_alternative<NoCode>(definition.rules.inForce().codeFor(board.size)));
    return height;
}

QString Sheet::answerHtml(const BoardDefinition& definition)
{
    const Puzzle puzzle(definition.board, definition.rules.inForce());
    QString html;
    if (!puzzle.code.sequence.empty())
        html = paragraphOf(tr("Code: %1").arg(puzzle.code.text())) +
               paragraphOf(tr("Sequence: %1").arg(CodeWords::tileNames(puzzle.code.sequence)));

    Square tile = puzzle.board.start;
    QStringList route{tileName(tile)};
    bool hasJustMoved = true;
    for (const Move move : puzzle.solution().moves) {
        tile = move.from(tile);
        if (!move.goes() && puzzle.code.sequence.empty())
            continue;
        if (!move.goes() && hasJustMoved)
            route.removeLast();
        route << (move.goes() ? tileName(tile) : "<b>[" + tileName(tile) + "]</b>");
        hasJustMoved = move.goes();
    }
    return html +
           tagged("p", puzzle.code.sequence.empty()
                           ? tr("A shortest route:")
                           : tr("A shortest route, with brackets round the tiles of the sequence "
                                "and the goal:")) +
           "<p>" + route.join(u' ') + "</p>";
}

double Sheet::layOutAnswer(const BoardDefinition& definition, double width, QPainter* painter)
{
    const double side = 28 * (definition.board.size + 0.5);
    if (painter) {
        const Puzzle puzzle(definition.board, definition.rules.inForce());
        const Diagram diagram = puzzle.rules.hasFixedSteps()
                                    ? diagramOfExits(puzzle, {})
                                    : diagramOfMoves(puzzle.board, puzzle.solution().legs(), {});
        diagram.paint(*painter, {0, 0, side, side});
        painter->translate(side + gapOnSheet, 0);
    }
    return std::max(
        side, PdfPages::layOutText(answerHtml(definition), width - side - gapOnSheet, painter));
}

void Sheet::addThings(const Maze& maze, Part part)
{
    const std::vector<Square> squares = SheetFigures::numberedThings(maze);
    for (std::size_t index = 0; index < squares.size() && m_reportProgress(0); ++index) {
        const Thing& thing = maze.things.at(squares[index]);
        const auto entry = [&](const QString& text) {
            return "<p>" +
                   tagged("b", QString("%1 · %2").arg(QString::number(index + 1),
                                                      ThingWords::name(thing.kind))) +
                   " &nbsp; " + breakable(text).toHtmlEscaped() + "</p>";
        };
        if (!thing.board && part == Part::Puzzles)
            m_pages.addText(entry(ThingWords::text(maze, squares[index])),
                            index + 1 == squares.size() ? gapOnSheet : 3);
        if (!thing.board || !SheetRules::isPrintable(*thing.board))
            continue;
        m_pages.add([&](double width, QPainter* painter) {
            const double caption =
                PdfPages::layOutText(entry(factsOf(*thing.board)), width, painter) + 4;
            if (painter)
                painter->translate(0, caption);
            return caption + gapOnSheet / 2 +
                   (part == Part::Answers ? layOutAnswer(*thing.board, width, painter)
                                          : layOutBoard(*thing.board, false, width, painter));
        });
    }
}

} // namespace raymaze
