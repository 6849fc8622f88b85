#include "core/formats/ModuleLog.h"

#include "core/formats/BoardRows.h"
#include "core/formats/JsonFields.h"

#include <QRegularExpression>

#include <map>

namespace raymaze {

namespace {

constexpr QStringView layoutPrefix = u"Your maze layout is";
constexpr QStringView startPrefix = u"Your starting tile is";
constexpr QStringView goalPrefix = u"Your goal tile is";
constexpr QStringView sequencePrefix = u"You must append";

const QRegularExpression& moduleTag()
{
    static const QRegularExpression tag(R"(\[Uncanny Maze #(\d{1,9})\])",
                                        QRegularExpression::CaseInsensitiveOption);
    return tag;
}

struct LogLine {
    int number = 0;
    /// What follows the module's tag.
    QString text;
};

/// The lines of one module, from one layout up to its next.
class LoggedBoard {
public:
    explicit LoggedBoard(QString moduleNumber) : m_moduleNumber(std::move(moduleNumber)) {}

    void add(LogLine line) { m_lines.push_back(std::move(line)); }
    bool hasLayout() const { return find(layoutPrefix) != nullptr; }

    Loaded<BoardDefinition> read() const
    {
        for (const QStringView heading : {layoutPrefix, startPrefix, goalPrefix}) {
            if (!find(heading))
                return FileError{FileError::Cause::LogLacksLine,
                                 {.line = m_lines.front().number},
                                 {},
                                 heading.toString()};
        }
        Loaded<Board> board = readLayout();
        if (!board)
            return board.error();
        for (const auto& [heading, place] :
             {std::pair(startPrefix, &board->start), {goalPrefix, &board->goal}}) {
            const Loaded<Square> tile = readTileWithDigit(*find(heading), *board);
            if (!tile)
                return tile.error();
            *place = *tile;
        }

        BoardDefinition definition{.board = *board,
                                   .rules = {BuiltInRules::Released},
                                   .name = "Uncanny Maze #" + m_moduleNumber};
        if (const LogLine* line = find(sequencePrefix)) {
            const Loaded<std::vector<Square>> sequence = readSequence(*line, *board);
            if (!sequence)
                return sequence.error();
            definition.logged = {*board, *sequence};
        }
        return definition;
    }

private:
    const LogLine* find(QStringView heading) const
    {
        const auto found = std::ranges::find_if(m_lines, [heading](const LogLine& line) {
            return line.text.startsWith(heading, Qt::CaseInsensitive);
        });
        return found != m_lines.end() ? &*found : nullptr;
    }

    /// Reads the digits, and skips the exit marks between them and on lines of their own.
    Loaded<Board> readLayout() const
    {
        static const QRegularExpression word(R"(\pL{3})");
        static const QRegularExpression mark(R"(\D)");
        const LogLine* heading = find(layoutPrefix);
        QStringList rows;
        for (const LogLine* line = heading + 1;
             line <= &m_lines.back() && !line->text.contains(word); ++line)
            rows << QString(line->text).remove(mark);

        Loaded<Board> board = boardFromRows(rows);
        if (board)
            return board;
        FileError error = board.error();
        error.place = {.line = heading[error.place.row].number};
        return error;
    }

    static Loaded<Square> readName(const LogLine& line, const QString& name, const Board& board)
    {
        if (const auto tile = tileNamed(name, board))
            return *tile;
        return FileError{FileError::Cause::UnknownValue,
                         {.line = line.number},
                         name.trimmed(),
                         rangeOfTileNames(board)};
    }

    /// Reads a line such as "Your goal tile is: A4: 8".
    static Loaded<Square> readTileWithDigit(const LogLine& line, const Board& board)
    {
        Loaded<Square> tile = readName(line, line.text.section(u':', 1, 1), board);
        const QString digit = line.text.section(u':', 2).trimmed().left(1);
        if (tile && !digit.isEmpty() && digit != QString::number(board.at(*tile)))
            return FileError{FileError::Cause::LogContradictsItself,
                             {.line = line.number},
                             tileName(*tile),
                             QString::number(board.at(*tile))};
        return tile;
    }

    static Loaded<std::vector<Square>> readSequence(const LogLine& line, const Board& board)
    {
        static const QRegularExpression gap(R"([\s,.]+)");
        std::vector<Square> sequence;
        for (const QString& name : line.text.section(u':', 1).split(gap, Qt::SkipEmptyParts)) {
            const Loaded<Square> tile = readName(line, name, board);
            if (!tile)
                return tile.error();
            sequence.push_back(*tile);
        }
        // The module also lists the final Append on the goal.
        if (!sequence.empty() && sequence.back() == board.goal)
            sequence.pop_back();
        return sequence;
    }

    QString m_moduleNumber;
    std::vector<LogLine> m_lines;
};

} // namespace

bool isModuleLog(const QString& text)
{
    return !looksLikeJson(text) && text.contains(moduleTag());
}

std::vector<Loaded<BoardDefinition>> parseModuleLog(const QString& text)
{
    // The lines of several modules of one bomb may be interleaved.
    std::vector<LoggedBoard> logged;
    std::map<QString, std::size_t> latestOfModule;
    int number = 0;
    for (const QString& line : text.split(u'\n')) {
        ++number;
        const QRegularExpressionMatch tag = moduleTag().match(line);
        if (!tag.hasMatch())
            continue;
        const QString module = tag.captured(1);
        const QString rest = line.mid(tag.capturedEnd()).simplified();
        const auto latest = latestOfModule.find(module);
        if (latest == latestOfModule.end() || (rest.startsWith(layoutPrefix, Qt::CaseInsensitive) &&
                                               logged[latest->second].hasLayout())) {
            latestOfModule[module] = logged.size();
            logged.emplace_back(module);
        }
        logged[latestOfModule[module]].add({number, rest});
    }

    std::vector<Loaded<BoardDefinition>> boards;
    std::ranges::transform(logged, std::back_inserter(boards), &LoggedBoard::read);
    return boards;
}

} // namespace raymaze
