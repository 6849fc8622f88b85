#include "core/import/LineDrawing.h"

#include <algorithm>
#include <numeric>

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

bool isLevelStroke(QChar symbol)
{
    return QStringView(u"-=_─━═┄┅┈┉╌╍").contains(symbol);
}

bool isUprightStroke(QChar symbol)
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

/// A line of posts, as opposed to one through cells or one of a title.
bool isLineOfPosts(QStringView line)
{
    if (std::ranges::any_of(
            line, [](QChar symbol) { return isBoxSymbol(symbol) && !isUprightStroke(symbol); }))
        return true;
    const auto isDrawn = [](QChar symbol) {
        return isPost(symbol) || isLevelStroke(symbol) || symbol.isSpace();
    };
    const auto posts = std::ranges::count_if(line, isPost);
    // An arrow or a word may stand beside a gap, and a route may be drawn through it.
    const auto others = line.size() - std::ranges::count_if(line, isDrawn);
    const QStringView drawn = line.trimmed();
    return posts >= 2 && (isPost(drawn.front()) ? others < line.size() / 2 : others <= posts) &&
           !isUprightStroke(drawn.front()) &&
           std::ranges::count_if(line, [](QChar symbol) { return symbol.isLetter(); }) -
                   line.count(u'o') <=
               6;
}

/// The evenly spaced columns, or lines, on which the posts stand.
struct Ruling {
    static Ruling through(const std::vector<qsizetype>& places)
    {
        Ruling ruling{places.front(), 0};
        for (const qsizetype place : places)
            ruling.pitch = std::gcd(ruling.pitch, place - ruling.first);
        ruling.cells = ruling.pitch > 0 ? (places.back() - ruling.first) / ruling.pitch : 0;
        return ruling;
    }

    qsizetype post(int index) const { return first + index * pitch; }
    bool isOnPost(qsizetype place) const { return (place - first) % pitch == 0; }

    /// What is outside counts as in the outer wall.
    int squareAt(qsizetype place) const
    {
        const qsizetype offset = std::clamp(place - first, qsizetype(0), cells * pitch);
        return int(2 * (offset / pitch) + (offset % pitch != 0 ? 1 : 0));
    }

    qsizetype first = 0;
    qsizetype pitch = 0;
    qsizetype cells = 0;
};

class Drawing {
public:
    Drawing(const QList<QStringView>& lines, const std::vector<qsizetype>& linesOfPosts)
        : m_lines(lines), m_down(Ruling::through(linesOfPosts))
    {
        std::vector<int> uses;
        for (const qsizetype line : linesOfPosts) {
            uses.resize(std::max(uses.size(), std::size_t(lines[line].size())));
            for (qsizetype column = 0; column < lines[line].size(); ++column)
                uses[column] += standsOnAPost(lines[line][column]) ? 1 : 0;
        }
        // A column that is used once is a slip of the pen, unless only corners mark the posts.
        const bool isBoxed = std::ranges::any_of(lines[m_down.first], isBoxSymbol);
        std::vector<qsizetype> columns;
        for (qsizetype column = 0; column < std::ssize(uses); ++column) {
            if (uses[column] >= (isBoxed ? 1 : 2))
                columns.push_back(column);
        }
        if (!columns.empty())
            m_across = Ruling::through(columns);
    }

    bool hasCells() const { return m_across.cells > 0 && m_down.cells > 0; }

    Loaded<Sketch> read() const
    {
        Loaded<Sketch> sketch = blankSketch(2 * m_across.cells + 1, 2 * m_down.cells + 1);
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
        return isPost(symbol) || (isBoxSymbol(symbol) && !isLevelStroke(symbol));
    }

    QChar at(qsizetype line, qsizetype column) const
    {
        return column < m_lines[line].size() ? m_lines[line][column] : QChar(u' ');
    }

    bool isWall(Square square) const
    {
        const qsizetype line = m_down.post(square.y / 2);
        const qsizetype column = m_across.post(square.x / 2);
        if (square.x % 2 == square.y % 2)
            return square.x % 2 == 0;
        // Box drawings may be so tight that only the arms of the posts show a wall.
        if (square.x % 2 == 1)
            return m_across.pitch == 1 ? hasArmToTheRight(at(line, column))
                                       : isLevelStroke(at(line, column + m_across.pitch / 2));
        return m_down.pitch == 1 ? hasArmDownward(at(line, column))
                                 : isUprightStroke(at(line + 1, column));
    }

    std::optional<FileError> findStrayStroke() const
    {
        for (qsizetype line = m_down.first; line <= m_down.post(int(m_down.cells)); ++line) {
            for (qsizetype column = 0; column < m_lines[line].size(); ++column) {
                const QChar symbol = at(line, column);
                if ((symbol == u'+' || isUprightStroke(symbol)) && !m_across.isOnPost(column))
                    return FileError{FileError::Cause::OffTheGrid,
                                     {.line = int(line) + 1, .column = int(column) + 1},
                                     symbol};
            }
        }
        return std::nullopt;
    }

    /// A word, such as Start or Goal, counts by its first letter.
    void placeMarks(Maze& maze) const
    {
        const qsizetype last = m_down.post(int(m_down.cells));
        for (qsizetype line = m_down.first; line <= last; ++line) {
            for (qsizetype column = 0; column < m_lines[line].size(); ++column) {
                const std::optional<SquareKind> mark = markOf(at(line, column));
                const QChar before = column > 0 ? at(line, column - 1) : QChar();
                const Square square{m_across.squareAt(column), m_down.squareAt(line)};
                if (mark && (!before.isLetter() || m_down.isOnPost(line)) && !maze.isWall(square))
                    maze.grid[square] = *mark;
            }
        }
    }

    const QList<QStringView>& m_lines;
    Ruling m_down;
    Ruling m_across;
};

} // namespace

std::optional<Loaded<Sketch>> readLineDrawing(const QList<QStringView>& lines)
{
    std::vector<qsizetype> linesOfPosts;
    for (qsizetype line = 0; line < lines.size(); ++line) {
        if (isLineOfPosts(lines[line]))
            linesOfPosts.push_back(line);
    }
    if (linesOfPosts.empty() || std::ranges::none_of(lines[linesOfPosts.front()], isLevelStroke))
        return std::nullopt;
    const Drawing drawing(lines, linesOfPosts);
    return drawing.hasCells() ? std::optional(drawing.read()) : std::nullopt;
}

} // namespace raymaze
