#include "core/course/ShareCode.h"

#include "core/base/Overloaded.h"
#include "core/maze/Generator.h"
#include "core/pack/PackProgress.h"
#include "core/puzzle/PuzzleFigures.h"
#include "core/run/Run.h"
#include "core/uncanny/BoardGenerator.h"

#include <QRegularExpression>

#include <map>

// A code is a digit for its kind, numbers of fixed length, and a check digit, all in base 32.
// docs/files.md has the table.

namespace raymaze {
namespace {

using CodeDigits = std::vector<int>;

// I, L, O and U are left out, because they are mistaken for other characters.
constexpr std::u16string_view codeAlphabet = u"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

// A code's first digit is its kind: the game, and where in it the maze or the board comes from.
// Each game number has four kinds. No game has number 0: kind 0 is for an expedition and 1 for a
// puzzle maze, whose next digit gives their source, 2 for a logic maze, and 3 for a board of a
// chosen length.
enum class CodedSource { Level, HighLevel, FreePlay, Daily };

constexpr int expeditionKind = 0;
constexpr int puzzleMazeKind = 1;
constexpr int logicMazeKind = 2;
constexpr int boardWithLengthKind = 3;
constexpr int firstBoardKind = 20;
constexpr int boardKinds = 12;
constexpr int sourcesPerGame = 4;

constexpr int shortNumber = 2;
constexpr int dayNumber = 5;
constexpr int longNumber = 7;

/// Computes the check digit as a polynomial over GF(32). Any one wrong digit changes it, and so
/// does any swap of two neighbours.
int checkDigitOf(const CodeDigits& digits)
{
    int sum = 1;
    for (const int digit : digits) {
        sum = (sum ^ digit) << 1;
        sum ^= (sum & 32) != 0 ? 0b100101 : 0;
    }
    return sum;
}

/// Writes a code from its kind and its numbers, each of which is paired with its count of digits.
QString writeCode(int kind, const std::vector<std::pair<qint64, int>>& numbers)
{
    CodeDigits digits{kind};
    for (const auto& [number, count] : numbers) {
        for (int place = count - 1; place >= 0; --place)
            digits.push_back(int(number >> 5 * place & 31));
    }
    digits.push_back(checkDigitOf(digits));
    QString code;
    for (const int digit : digits) {
        if (code.size() % 5 == 4)
            code += u'-';
        code += codeAlphabet[digit];
    }
    return code;
}

QString codeOfBoard(const BoardRecipe& board)
{
    if (board.logic)
        return writeCode(
            logicMazeKind,
            {{int(board.logic->rules), 1}, {int(board.logic->grade), 1}, {board.seed, longNumber}});
    const bool isShuffled = board.ruleseed != plainRuleseed;
    const int which =
        (board.size - usualBoardSizes.front()) * 4 + int(board.rules) * 2 + (isShuffled ? 1 : 0);
    std::vector<std::pair<qint64, int>> numbers{{board.seed, longNumber},
                                                {board.ruleseed, isShuffled ? longNumber : 0}};
    if (!board.length)
        return writeCode(firstBoardKind + which, numbers);
    numbers.insert(numbers.begin(), {{int(*board.length), 1}, {which, 1}});
    return writeCode(boardWithLengthKind, numbers);
}

Result<CodeDigits, ShareCodeError> digitsOfCode(QStringView text)
{
    CodeDigits digits;
    for (const QChar typed : text) {
        if (typed.isSpace() || typed.category() == QChar::Punctuation_Dash ||
            typed.category() == QChar::Other_Format)
            continue;
        char16_t meant = typed.toUpper().unicode();
        if (meant == u'O')
            meant = u'0';
        else if (meant == u'I' || meant == u'L')
            meant = u'1';
        const std::size_t digit = codeAlphabet.find(meant);
        if (digit == std::u16string_view::npos)
            return ShareCodeError{typed};
        digits.push_back(int(digit));
    }
    return digits;
}

/// Reads the numbers of a code. It clamps each to its range, and reads missing digits as 0.
class CodeReader {
public:
    explicit CodeReader(const CodeDigits& digits) : m_digits(digits) {}

    qint64 number(int count, qint64 lowest, qint64 highest)
    {
        qint64 value = 0;
        for (; count > 0; --count, ++m_next)
            value = value * 32 + (m_next < m_digits.size() ? m_digits[m_next] : 0);
        return std::clamp(value, lowest, highest);
    }

    Seed seed() { return Seed(number(longNumber, 0, std::numeric_limits<Seed>::max())); }

private:
    const CodeDigits& m_digits;
    std::size_t m_next = 0;
};

BoardRecipe readCodedBoard(int kind, CodeReader& reader)
{
    BoardRecipe board{usualBoardSizes.front() + kind / 4, reader.seed(),
                      BuiltInRules(kind / 2 % 2)};
    if (kind % 2 == 1)
        board.ruleseed = int(reader.number(longNumber, 0, lastRuleseed));
    return board;
}

BoardRecipe readCodedBoardWithLength(CodeReader& reader)
{
    const auto length = BoardLength(reader.number(1, 0, int(BoardLength::Long)));
    BoardRecipe board = readCodedBoard(int(reader.number(1, 0, boardKinds - 1)), reader);
    board.length = length;
    return board;
}

BoardRecipe readCodedLogicMaze(CodeReader& reader)
{
    const LogicCourse course{LogicRules(reader.number(1, 0, int(logicRulesNames.values().back()))),
                             LogicGrade(reader.number(1, 0, int(LogicGrade::Hard)))};
    return {.seed = reader.seed(), .logic = course};
}

/// Returns the game's number in codes. A mode has one number, or one for each difficulty.
int gameNumberOf(const Course& course)
{
    switch (course.mode) {
    case Mode::Explore: return 1;
    case Mode::Robots: return 2 + int(course.difficulty);
    }
    return {};
}

Course courseOfGameNumber(int number)
{
    for (const Mode mode : allModes) {
        for (const Difficulty difficulty : allDifficulties) {
            Course course{.mode = mode};
            if (specOf(mode).hasDifficulty)
                course.difficulty = difficulty;
            if (gameNumberOf(course) == number)
                return course;
        }
    }
    return {};
}

Daily readCodedDay(CodeReader& reader)
{
    return {QDate::fromJulianDay(
        reader.number(dayNumber, QDate(1, 1, 1).toJulianDay(), QDate(9999, 12, 31).toJulianDay()))};
}

Course readCodedExpedition(CodeReader& reader)
{
    const bool isDaily = CodedSource(reader.number(1, 0, sourcesPerGame - 1)) == CodedSource::Daily;
    const auto difficulty = Difficulty(reader.number(1, 0, int(Difficulty::Hard)));
    return isDaily ? Course::of(expeditionSeries, readCodedDay(reader), difficulty)
                   : expeditionCourse(reader.seed(), difficulty);
}

Course readCodedCourse(int kind, CodeReader& reader)
{
    const bool isPuzzle = kind == puzzleMazeKind;
    Course course =
        isPuzzle ? Course::of(puzzleSeries, {}) : courseOfGameNumber(kind / sourcesPerGame);
    const auto [leastSize, mostSize] =
        isPuzzle ? std::pair(1, lastPuzzleGrade) : std::pair(minCellsASide, maxCellsASide);
    switch (
        CodedSource(isPuzzle ? reader.number(1, 0, sourcesPerGame - 1) : kind % sourcesPerGame)) {
    case CodedSource::Level:
        course.source = Level{int(reader.number(shortNumber, 1, Level::last))};
        break;
    case CodedSource::HighLevel:
        course.source = Level{int(reader.number(longNumber, 1, Level::last))};
        break;
    case CodedSource::FreePlay:
        course.source =
            FreePlay{int(reader.number(shortNumber, leastSize, mostSize)), reader.seed()};
        break;
    case CodedSource::Daily: course.source = readCodedDay(reader); break;
    }
    return course;
}

SharedGame readCodedGame(CodeReader& reader)
{
    const int kind = int(reader.number(1, 0, 31));
    if (kind == expeditionKind)
        return readCodedExpedition(reader);
    if (kind == logicMazeKind)
        return readCodedLogicMaze(reader);
    if (kind == boardWithLengthKind)
        return readCodedBoardWithLength(reader);
    if (kind < firstBoardKind)
        return readCodedCourse(kind, reader);
    return readCodedBoard(kind - firstBoardKind, reader);
}

bool hasSameMazes(const RunStart& one, const RunStart& other)
{
    const auto isSame = [](const auto& first, const auto& second) { return *first == *second; };
    // The seed of an expedition also decides which upgrades are offered.
    return isSame(one.maze, other.maze) &&
           std::ranges::equal(one.laterFloors, other.laterFloors, isSame) &&
           (one.laterFloors.empty() || one.seed == other.seed);
}

} // namespace

std::optional<UncannyGame> BoardRecipe::game(const ProgressCallback& reportProgress) const
{
    return logic ? generatedGame(*logic, seed, reportProgress)
                 : generatedGame(size, seed, {rules, ruleseed}, length, reportProgress);
}

std::optional<QString> shareCode(const Course& course)
{
    using Written = std::optional<QString>;
    const auto write = [&course](CodedSource source, std::vector<std::pair<qint64, int>> numbers) {
        if (course.style == MazeStyle::Classic)
            return writeCode(gameNumberOf(course) * sourcesPerGame + int(source), numbers);
        // Every expedition has the same size, so only the last number counts.
        if (course.series().isExpedition())
            return writeCode(expeditionKind,
                             {{int(source), 1}, {int(course.difficulty), 1}, numbers.back()});
        numbers.insert(numbers.begin(), {int(source), 1});
        return writeCode(puzzleMazeKind, numbers);
    };
    return std::visit(
        Overloaded{[&](Level level) -> Written {
                       return level.number < 1 << 5 * shortNumber
                                  ? write(CodedSource::Level, {{level.number, shortNumber}})
                                  : write(CodedSource::HighLevel, {{level.number, longNumber}});
                   },
                   [&](FreePlay free) -> Written {
                       return write(CodedSource::FreePlay,
                                    {{free.size, shortNumber}, {free.seed, longNumber}});
                   },
                   [&](Daily daily) -> Written {
                       return write(CodedSource::Daily, {{daily.date.toJulianDay(), dayNumber}});
                   },
                   [](const CustomMaze&) { return Written(); }},
        course.source);
}

std::optional<QString> shareCode(const UncannyGame& game)
{
    const auto* rules = std::get_if<BuiltInRules>(&game.definition.rules.base);
    if (game.logic && game.seed)
        return codeOfBoard({.seed = *game.seed, .logic = game.logic});
    if (!rules || !game.seed || !isUsualBoardSize(game.definition.board.size))
        return std::nullopt;
    return codeOfBoard({game.definition.board.size, *game.seed, *rules,
                        game.definition.rules.ruleseed, game.length});
}

Result<SharedGame, ShareCodeError> parseShareCode(QStringView text)
{
    const auto digits = digitsOfCode(text);
    if (!digits)
        return digits.error();
    CodeReader reader(*digits);
    const SharedGame shared = readCodedGame(reader);
    // Writing it again checks the length, the ranges and the check digit at once.
    const auto* course = std::get_if<Course>(&shared);
    const QString proper =
        course ? shareCode(*course).value() : codeOfBoard(std::get<BoardRecipe>(shared));
    if (*digitsOfCode(proper) != *digits)
        return ShareCodeError{};
    return shared;
}

Result<SharedGame, ShareCodeError> findShareCode(const QString& text)
{
    auto whole = parseShareCode(text);
    // A shared result marks its code, because a score or a date may happen to be a valid one too.
    static const QRegularExpression marked(R"(#(\w+(?:\p{Pd}\w+)*))");
    if (text.count(u'#') == 1) {
        if (auto shared = parseShareCode(marked.match(text).captured(1)))
            return shared;
    }
    // If a mistyped code has spaces for its dashes, one of its groups must not pass for a code.
    static const QRegularExpression groups(
        R"(^\s*(?:(?:[0-9A-Z]{3,5} )+[0-9A-Z]{1,5}|(?:[0-9a-z]{3,5} )+[0-9a-z]{1,5})\s*$)");
    if (whole || text.contains(groups))
        return whole;
    // One four-letter word in some hundreds has the right check digit. So a word counts only if it
    // has a digit or a dash, or if it is in capitals and nothing better is there.
    static const QRegularExpression word(R"(\w+(?:\p{Pd}\w+)*)",
                                         QRegularExpression::UseUnicodePropertiesOption);
    std::map<CodeDigits, SharedGame> likely;
    std::map<CodeDigits, SharedGame> possible;
    for (const QRegularExpressionMatch& match : word.globalMatch(text)) {
        const QStringView typed = match.capturedView();
        const auto shared = parseShareCode(typed);
        if (!shared)
            continue;
        if (!std::ranges::all_of(typed, [](QChar symbol) { return symbol.isLetter(); }))
            likely.emplace(*digitsOfCode(typed), *shared);
        else if (std::ranges::all_of(typed, [](QChar symbol) {
                     return codeAlphabet.find(symbol.unicode()) != codeAlphabet.npos;
                 }))
            possible.emplace(*digitsOfCode(typed), *shared);
    }
    const auto& found = likely.empty() ? possible : likely;
    if (found.size() > 1)
        return ShareCodeError{.hasSeveralCodes = true};
    if (found.empty())
        return whole;
    return found.begin()->second;
}

Course courseOf(const Run& run)
{
    const RunStart& start = run.start;
    const auto shared = parseShareCode(run.code);
    const Course* named = shared ? std::get_if<Course>(&*shared) : nullptr;
    const bool fits =
        named && (!specOf(named->mode).hasDifficulty || named->difficulty == start.difficulty) &&
        hasSameMazes(startOf(*named), start);
    return fits ? *named : customCourse(start);
}

} // namespace raymaze
