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

/// What an order's name says.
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

/// As a file spells it.
QString spellingOf(const TileType& type);

/// A tile type that an author has written.
struct OwnType {
    QString name;
    /// Its use says whether it gives a target, or opens each neighbour.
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

/// "none", or else a formula.
CodeRule codeRuleSpelled(const QString& text);

/// The rules of an Uncanny board. They may have mistakes: see validateFields().
struct Ruleset {
    static constexpr int longestWord = 16;
    static constexpr int mostOwnTypes = 20;

    static Ruleset builtIn(BuiltInRules which);

    /// Null for a built-in type, and for a name that names nothing.
    const OwnType* ownType(const TileType& type) const;
    const CodeRule& codeFor(int size) const { return codes.at(size - boardSizes.front()); }
    bool hasOwnRules() const;
    /// Each type that some digit has, once.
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
    /// For each size, from the smallest.
    std::array<CodeRule, boardSizes.size()> codes;

    bool operator==(const Ruleset&) const = default;
};

/// The ruleseed that changes nothing.
inline constexpr int plainRuleseed = 1;
inline constexpr int lastRuleseed = 2'147'483'647;

/// Rules as a board or a command line names them.
struct RulesChoice {
    std::variant<BuiltInRules, Ruleset> base = BuiltInRules::Draft;
    int ruleseed = plainRuleseed;
    /// Of a base that is not built in.
    QString name;
    QString author;

    Ruleset inForce() const;
    /// Ruleseeds are derived here as they are not in the module.
    bool isRaymazeVariant() const
    {
        const auto* builtIn = std::get_if<BuiltInRules>(&base);
        return builtIn && *builtIn == BuiltInRules::Released && ruleseed != plainRuleseed;
    }
    bool operator==(const RulesChoice&) const = default;
};

} // namespace raymaze
