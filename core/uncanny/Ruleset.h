#pragma once

#include "core/base/EnumNames.h"

#include <variant>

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

/// The rules of an Uncanny board. Its words may be invalid: see validate().
struct Ruleset {
    static constexpr int longestWord = 16;

    static Ruleset builtIn(BuiltInRules which);

    ForEachDigit<MoveType> types{};
    Pick pick = Pick::Closest;
    int targetOffset = 0;
    bool borderTurnsBack = false;
    Grouping grouping = Grouping::Quadrants;
    ForEachDigit<QString> words;
    ForEachDigit<Order> orders{};
    OrderFrom orderFrom = OrderFrom::Goal;
    SpecialNumber specialNumber = SpecialNumber::Sum;
    Mistakes mistakes = Mistakes::Forgiving;

    bool operator==(const Ruleset&) const = default;
};

/// The ruleseed that changes nothing.
inline constexpr int plainRuleseed = 1;
inline constexpr int lastRuleseed = 2'147'483'647;

/// Rules as a board or a command line names them.
struct RulesChoice {
    std::variant<BuiltInRules, Ruleset> base = BuiltInRules::Draft;
    int ruleseed = plainRuleseed;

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
