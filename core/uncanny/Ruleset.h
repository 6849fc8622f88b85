#pragma once

#include "core/base/Enums.h"
#include "core/board/Board.h"
#include "core/formula/Formula.h"

#include <variant>
#include <vector>

namespace raymaze {

inline constexpr int digitCount = 10;

template <typename T>
using ForEachDigit = std::array<T, digitCount>;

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
    /// Its use() says whether it gives a target, or decides for each neighbour whether it is open.
    Formula formula;
    /// The author's wording, if any.
    QString text;

    bool operator==(const OwnType&) const = default;
};

struct BuiltInCode {
    bool operator==(const BuiltInCode&) const = default;
};

/// An empty code, which leaves only the goal to append.
struct NoCode {
    bool operator==(const NoCode&) const = default;
};

using CodeRule = std::variant<BuiltInCode, NoCode, Formula>;

/// Reads "none" as NoCode, and any other text as a formula.
CodeRule codeRuleSpelled(const QString& text);

/// The rules of an Uncanny board. They may have mistakes: see validateFields().
struct Ruleset {
    static constexpr int longestWord = 16;
    static constexpr int mostOwnTypes = 20;

    static Ruleset builtIn(BuiltInRules which);

    /// Looks up an own type. Returns null for a built-in type and for an unknown name.
    const OwnType* ownType(const TileType& type) const;
    const CodeRule& codeFor(int size) const { return codes.at(size - boardSizes.front()); }
    bool hasOwnRules() const;
    /// Lists each type that some digit has, without repeats.
    std::vector<TileType> typesInUse() const;
    std::vector<int> digitsOf(const TileType& type) const;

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
