#include "core/import/LineDrawing.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace raymaze {

namespace {

bool isBoxSymbol(QChar symbol)
{
    return symbol >= u'─' && symbol <= u'╿';
}

bool isPost(QChar symbol)
{
    return symbol == u'+' || symbol == u'o';
}

bool isHorizontal(QChar symbol)
{
    return QStringView(u"-=_─━═┄┅┈┉╌╍").contains(symbol);
}

bool isVertical(QChar symbol)
{
    return QStringView(u"|:│┃║┆┇┊┋╎╏").contains(symbol);
}

bool hasArmToTheRight(QChar symbol)
{
    return QStringView(u"─━═┌┏╔╒╓╭└┗╚╘╙╰├┣╠╞╟┠┝┬┳╦╤╥┯┰┴┻╩╧╨┷┸┼╋╬╪╫╶╺").contains(symbol);
}

bool hasArmDownward(QChar symbol)
{
    return QStringView(u"│┃║┌┏╔╒╓╭┐┓╗╕╖╮├┣╠╞╟┠┝┤┫╣╡╢┨┥┬┳╦╤╥┯┰┼╋╬╪╫╷╻").contains(symbol);
}

/// Tells a line of posts from a line through cells or a title.
bool isLineOfPosts(QStringView line)
{
    if (std::ranges::any_of(
            line, [](QChar symbol) { return isBoxSymbol(symbol) && !isVertical(symbol); }))
        return true;
    const auto isDrawn = [](QChar symbol) {
        return isPost(symbol) || isHorizontal(symbol) || symbol.isSpace();
    };
    const auto posts = std::ranges::count_if(line, isPost);
    // An arrow or a word may stand beside a gap, and a route may be drawn through it.
    const auto others = line.size() - std::ranges::count_if(line, isDrawn);
    const QStringView drawn = line.trimmed();
    return posts >= 2 && (isPost(drawn.front()) ? others < line.size() / 2 : others <= posts) &&
           !isVertical(drawn.front()) &&
           std::ranges::count_if(line, [](QChar symbol) { return symbol.isLetter(); }) -
                   line.count(u'o') <=
               6;
}

/// The columns, or the lines, on which the posts stand.
struct Posts {
    /// Makes posts at the given places, and fills wide gaps with posts that have no symbol.
    static Posts through(const std::vector<qsizetype>& places)
    {
        qsizetype pitch = 0;
        qsizetype narrowest = std::numeric_limits<qsizetype>::max();
        for (std::size_t index = 1; index < places.size(); ++index) {
            pitch = std::gcd(pitch, places[index] - places[index - 1]);
            narrowest = std::min(narrowest, places[index] - places[index - 1]);
        }
        // With no common pitch, the cells differ in width.
        if (pitch == 1)
            pitch = narrowest;
        Posts posts{{places.front()}};
        for (std::size_t index = 1; index < places.size(); ++index) {
            const qsizetype gap = places[index] - places[index - 1];
            const qsizetype cells = gap % pitch == 0 ? gap / pitch : 1;
            for (qsizetype cell = 1; cell <= cells; ++cell)
                posts.all.push_back(places[index - 1] + gap * cell / cells);
        }
        return posts;
    }

    int cells() const { return int(all.size()) - 1; }
    qsizetype widthOf(int cell) const { return all[cell + 1] - all[cell]; }
    bool isOnPost(qsizetype place) const { return std::ranges::binary_search(all, place); }

    /// Converts a column or a line to a square. A place outside counts as in the outer wall.
    int squareAt(qsizetype place) const
    {
        const qsizetype within = std::clamp(place, all.front(), all.back());
        const auto next = std::ranges::lower_bound(all, within);
        return 2 * int(next - all.begin()) - (*next != within ? 1 : 0);
    }

    std::vector<qsizetype> all;
};

class Drawing {
public:
    Drawing(const QList<QStringView>& lines, const std::vector<qsizetype>& linesOfPosts)
        : m_lines(lines), m_down(Posts::through(linesOfPosts))
    {
        std::vector<int> uses;
        for (const qsizetype line : linesOfPosts) {
            uses.resize(std::max(uses.size(), std::size_t(lines[line].size())));
            for (qsizetype column = 0; column < lines[line].size(); ++column)
                uses[column] += standsOnAPost(lines[line][column]) ? 1 : 0;
        }
        // A column that is used once is a typo, except where box symbols mark only the corners.
        const bool isBoxed = std::ranges::any_of(lines[m_down.all.front()], isBoxSymbol);
        std::vector<qsizetype> columns;
        for (qsizetype column = 0; column < std::ssize(uses); ++column) {
            if (uses[column] >= (isBoxed ? 1 : 2))
                columns.push_back(column);
        }
        if (!columns.empty())
            m_across = Posts::through(columns);
    }

    bool hasCells() const { return m_across.cells() > 0 && m_down.cells() > 0; }

    Loaded<Sketch> read() const
    {
        Loaded<Sketch> sketch = blankSketch(2 * m_across.cells() + 1, 2 * m_down.cells() + 1);
        if (!sketch)
            return sketch;
        if (const std::optional<FileError> stray = findStrayStroke())
            return *stray;
        for (const Square square : sketch->maze.grid.squares()) {
            if (isWall(square))
                sketch->maze.grid[square] = SquareKind::Wall;
        }
        placeMarks(sketch->maze);
        return sketch;
    }

private:
    static bool standsOnAPost(QChar symbol)
    {
        return isPost(symbol) || (isBoxSymbol(symbol) && !isHorizontal(symbol));
    }

    QChar at(qsizetype line, qsizetype column) const
    {
        return column < m_lines[line].size() ? m_lines[line][column] : QChar(u' ');
    }

    bool isWall(Square square) const
    {
        const qsizetype line = m_down.all[square.y / 2];
        const qsizetype column = m_across.all[square.x / 2];
        if (square.x % 2 == square.y % 2)
            return square.x % 2 == 0;
        // Box drawings may be so tight that only the arms of the posts show a wall.
        if (square.x % 2 == 1)
            return m_across.widthOf(square.x / 2) == 1
                       ? hasArmToTheRight(at(line, column))
                       : isHorizontal(at(line, column + m_across.widthOf(square.x / 2) / 2));
        return m_down.widthOf(square.y / 2) == 1 ? hasArmDownward(at(line, column))
                                                 : isVertical(at(line + 1, column));
    }

    std::optional<FileError> findStrayStroke() const
    {
        for (qsizetype line = m_down.all.front(); line <= m_down.all.back(); ++line) {
            for (qsizetype column = 0; column < m_lines[line].size(); ++column) {
                const QChar symbol = at(line, column);

                if ((symbol == u'+' || isVertical(symbol)) && !m_across.isOnPost(column))
                    return FileError{FileError::Cause::OffTheGrid,
                                     {.line = int(line) + 1, .column = int(column) + 1},
                                     symbol};
            }
        }
        return std::nullopt;
    }

    /// Places the start and the exit. A word, such as Start or Goal, counts by its first letter.
    void placeMarks(Maze& maze) const
    {
        const qsizetype last = m_down.all.back();
        for (qsizetype line = m_down.all.front(); line <= last; ++line) {
            for (qsizetype column = 0; column < m_lines[line].size(); ++column) {
                const std::optional<SquareKind> mark = markInGrid(at(line, column));
                const QChar before = column > 0 ? at(line, column - 1) : QChar();
                const Square square{m_across.squareAt(column), m_down.squareAt(line)};
                if (mark && (!before.isLetter() || m_down.isOnPost(line)) && !maze.isWall(square))
                    maze.grid[square] = *mark;
            }
        }
    }

    const QList<QStringView>& m_lines;
    Posts m_down;
    Posts m_across;
};

bool isUnderscoreLine(QStringView line)
{
    const qsizetype strokes = line.count(u'_') + line.count(u'|');
    const auto letters =
        std::ranges::count_if(line, [](QChar symbol) { return symbol.isLetterOrNumber(); });
    return strokes > 0 && letters <= strokes && !line.contains(u'-') && !line.contains(u'#');
}

Posts postsOfBars(const QList<QStringView>& rows)
{
    std::set<qsizetype> columns;
    for (const QStringView row : rows) {
        for (qsizetype column = row.indexOf(u'|'); column >= 0;
             column = row.indexOf(u'|', column + 1))
            columns.insert(column);
    }
    return columns.empty() ? Posts() : Posts::through({columns.begin(), columns.end()});
}

} // namespace

std::optional<Loaded<Sketch>> readUnderscores(const QString& text, const ImportOptions& /*options*/)
{
    QList<QStringView> lines = QStringView(text).split(u'\n');
    const auto top = std::ranges::find_if(
        lines, [](QStringView line) { return isUnderscoreLine(line) && line.count(u'_') >= 2; });
    const auto end = std::find_if_not(top, lines.end(), isUnderscoreLine);
    const int linesAbove = int(top - lines.begin());
    lines = QList(top, end);
    const Posts posts = postsOfBars(lines);
    if (lines.size() < 3 || lines.front().contains(u'|') || posts.cells() < 2)
        return std::nullopt;

    Loaded<Sketch> sketch = blankSketch(2 * qsizetype(posts.cells()) + 1, 2 * lines.size() - 1);
    if (!sketch)
        return sketch;
    for (const Square square : sketch->maze.grid.squares()) {
        const QStringView line = lines[(square.y + 1) / 2];
        const qsizetype post = posts.all[square.x / 2];
        if (square.x % 2 == 1 && posts.widthOf(square.x / 2) < 2)
            return FileError{FileError::Cause::OffTheGrid,
                             {.line = linesAbove + 2, .column = int(post) + 2},
                             "|"};
        const QStringView drawn = square.x % 2 == 0
                                      ? line.mid(post, 1)
                                      : line.mid(post + 1, posts.widthOf(square.x / 2) - 1);
        SquareKind& kind = sketch->maze.grid[square];
        if (square.y % 2 == 0 ? square.x % 2 == 0 || drawn.contains(u'_') : drawn == u"|")
            kind = SquareKind::Wall;
        for (const QChar symbol : square.y % 2 == 1 ? drawn : QStringView())
            kind = markInGrid(symbol).value_or(kind);
    }
    return sketch;
}

std::optional<Loaded<Sketch>> readLineDrawing(const QString& text, const ImportOptions& /*options*/)
{
    const QList<QStringView> lines = QStringView(text).split(u'\n');
    std::vector<qsizetype> linesOfPosts;
    for (qsizetype line = 0; line < lines.size(); ++line) {
        if (isLineOfPosts(lines[line]))
            linesOfPosts.push_back(line);
    }
    if (linesOfPosts.empty() || std::ranges::none_of(lines[linesOfPosts.front()], isHorizontal))
        return std::nullopt;
    const Drawing drawing(lines, linesOfPosts);
    return drawing.hasCells() ? std::optional(drawing.read()) : std::nullopt;
}

} // namespace raymaze
