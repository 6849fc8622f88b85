#pragma once

#include "core/base/Enums.h"
#include "core/board/Board.h"
#include "core/board/MoveReach.h"
#include "core/formula/Formula.h"

#include <bitset>
#include <functional>
#include <variant>
#include <vector>

namespace raymaze {

inline constexpr int digitCount = 10;

template <typename T>
using ForEachDigit = std::array<T, digitCount>;
using DigitSet = std::bitset<digitCount>;
inline constexpr DigitSet allDigits((1 << digitCount) - 1);

DigitSet digitsOn(const Board& board);

enum class MoveType { Goal, Total, Cross, Center, CornerSum, Border, Corners };
enum class Pick { Closest, ClosestAndFurthest };
enum class Grouping { Quadrants, Rows, Columns };
enum class OrderFrom { Goal, Start };
enum class SpecialNumber { Sum, QuadrantProducts };
enum class Mistakes { Forgiving, Strikes };
enum class BuiltInRules { Draft, Released };

/// A way to lay letters out on a square. The first two letters of its name give the direction
/// within a line, the last two the order of the lines.
enum class Order {
    Lrud,
    Rlud,
    Lrdu,
    Rldu,
    Udlr,
    Dulr,
    Udrl,
    Durl,
    LrudSnake,
    RludSnake,
    LrduSnake,
    RlduSnake,
    UdlrSnake,
    DulrSnake,
    UdrlSnake,
    DurlSnake,
};

/// An Order taken apart into its four choices.
struct OrderParts {
    explicit constexpr OrderParts(Order order)
        : runsBackwards((int(order) & 1) != 0)
        , startsAtLastLine((int(order) & 2) != 0)
        , linesAreColumns((int(order) & 4) != 0)
        , snakes((int(order) & 8) != 0)
    {}

    bool runsBackwards;
    bool startsAtLastLine;
    bool linesAreColumns;
    bool snakes;
};

inline constexpr EnumNames<MoveType, 7> moveTypeNames{
    {"goal", "total", "cross", "center", "cornerSum", "border", "corners"}};
inline constexpr EnumNames<Pick, 2> pickNames{{"closest", "closestAndFurthest"}};
inline constexpr EnumNames<Grouping, 3> groupingNames{{"quadrants", "rows", "columns"}};
inline constexpr EnumNames<OrderFrom, 2> orderFromNames{{"goal", "start"}};
inline constexpr EnumNames<SpecialNumber, 2> specialNumberNames{{"sum", "quadrantProducts"}};
inline constexpr EnumNames<Mistakes, 2> mistakesNames{{"forgiving", "strikes"}};
inline constexpr EnumNames<BuiltInRules, 2> builtInRulesNames{{"draft", "released"}};
inline constexpr EnumNames<Order, 16> orderNames{
    {"LRUD", "RLUD", "LRDU", "RLDU", "UDLR", "DULR", "UDRL", "DURL", "LRUD-snake", "RLUD-snake",
     "LRDU-snake", "RLDU-snake", "UDLR-snake", "DULR-snake", "UDRL-snake", "DURL-snake"}};

/// A built-in type, or the name of one of the ruleset's own.
using TileType = std::variant<MoveType, QString>;

/// Returns a type's name as files spell it.
QString spellingOf(const TileType& type);

/// A tile type that an author has written.
struct OwnType {
    QString name;
    /// Its use() says whether it gives a target, or decides for each tile within reach whether it
    /// is open.
    Formula formula;
    /// The author's wording, if any.
    QString text;
    MoveReach reach = MoveReach::Step;

    /// Checks whether its exits are neighbours that follow from the board alone.
    bool hasFixedSteps() const { return reach == MoveReach::Step && !formula.readsCounters(); }
    bool operator==(const OwnType&) const = default;
};

/// A number that is remembered from move to move.
struct Counter {
    static constexpr int limit = 99;

    QString name;
    Formula initial{"0", FormulaUse::Initial};
    /// The value after a move. A move that leaves the range is refused.
    Formula update{"0", FormulaUse::Update};
    int min = -limit;
    int max = limit;
    /// The author's wording, if any.
    QString text;

    bool holds(FormulaNumber value) const { return value >= min && value <= max; }
    bool operator==(const Counter&) const = default;
};

struct BuiltInCode {
    bool operator==(const BuiltInCode&) const = default;
};

/// An empty code, which leaves only the goal to append.
struct NoCode {
    bool operator==(const NoCode&) const = default;
};

/// A code that an author has written.
struct OwnCode {
    static constexpr int mostDigits = 16;

    Formula formula;
    /// The code is padded with zeros on the left to this length.
    int digits = 1;
    /// The author's wording, if any.
    QString text;

    bool operator==(const OwnCode&) const = default;
};
using CodeRule = std::variant<BuiltInCode, NoCode, OwnCode>;

/// Reads "none" as NoCode, and any other text as a formula.
CodeRule codeRuleSpelled(const QString& text);

/// The rules of an Uncanny board. They may have mistakes: see validateFields().
struct Ruleset {
    static constexpr int longestWord = 16;
    static constexpr int mostOwnTypes = 20;

    static Ruleset builtIn(BuiltInRules which);

    /// Looks up an own type. Returns null for a built-in type and for an unknown name.
    const OwnType* ownType(const TileType& type) const;
    /// Returns the code in force, which is NoCode where the built-in one does not exist.
    const CodeRule& codeFor(int size) const;
    /// Returns the entry of `codes` for a size. It is BuiltInCode unless the author has set it.
    CodeRule& codeEntry(int size) { return codes.at(size - boardSizes.front()); }
    const CodeRule& codeEntry(int size) const { return codes.at(size - boardSizes.front()); }
    /// Lists the sizes that the rules are meant for: the usual ones, and those that `codes` names.
    std::vector<int> sizes() const;
    MoveReach reachOf(int digit) const;
    /// Checks whether the type of any digit reaches past the neighbours.
    bool jumps() const;
    /// Checks whether every tile has the same exits at all times, and all lead to neighbours.
    bool hasFixedSteps() const { return counters.empty() && !jumps(); }
    /// Checks whether those exits and the code are all that there is to a board. Seeds and content
    /// keys depend on this.
    bool isToldByExits() const { return hasFixedSteps() && !finish; }
    /// Checks whether the rules have any of the fields that version 1 of their format lacks.
    bool hasOwnRules() const;
    QStringList counterNames() const;
    /// Parses every formula again. Call it after changing the counters or a reach.
    void bindFormulas();
    /// Renames a counter, in all formulas too.
    void renameCounter(int index, const QString& name);
    /// Lists each type that some digit has, without repeats.
    std::vector<TileType> typesInUse(DigitSet among = allDigits) const;
    std::vector<int> digitsOf(const TileType& type, DigitSet among = allDigits) const;

    ForEachDigit<TileType> types{};
    Pick pick = Pick::Closest;
    int targetOffset = 0;
    bool borderTurnsBack = false;
    Grouping grouping = Grouping::Quadrants;
    ForEachDigit<QString> words;
    ForEachDigit<Order> orders{};
    OrderFrom orderFrom = OrderFrom::Goal;
    SpecialNumber specialNumber = SpecialNumber::Sum;
    Mistakes mistakes = Mistakes::Forgiving;
    std::vector<OwnType> ownTypes;
    /// The code for each board size, from the smallest.
    std::array<CodeRule, boardSizes.size()> codes;
    /// The digits of generated boards.
    DigitSet digits = allDigits;
    std::vector<Counter> counters;
    /// What must hold for the last Append to win.
    std::optional<Formula> finish;
    /// The author's introduction.
    QString text;

    bool operator==(const Ruleset&) const = default;
};

/// The ruleseed that changes nothing.
inline constexpr int plainRuleseed = 1;
inline constexpr int lastRuleseed = 2'147'483'647;

/// The rules that a board or a command line asks for: a ruleset, and a ruleseed that shuffles it.
struct RulesChoice {
    std::variant<BuiltInRules, Ruleset> base = BuiltInRules::Draft;
    int ruleseed = plainRuleseed;
    /// The name and author of the ruleset, unless it is built in.
    QString name;
    QString author;

    Ruleset inForce() const;
    /// Checks for Released under a ruleseed, which is Raymaze's invention and not the module's.
    bool isRaymazeVariant() const
    {
        const auto* builtIn = std::get_if<BuiltInRules>(&base);
        return builtIn && *builtIn == BuiltInRules::Released && ruleseed != plainRuleseed;
    }
    bool operator==(const RulesChoice&) const = default;
};

} // namespace raymaze
