#include "core/uncanny/LogicMazes.h"

#include <QCoreApplication>

namespace raymaze {
namespace {

struct TypeRow {
    /// The digits that have this type. The last type of a ruleset gets all that are left.
    const char* digits;
    const char* name;
    MoveReach reach;
    const char* opens;
    const char* text;
};

struct CounterRow {
    const char* name;
    const char* initial;
    const char* update;
    int min;
    int max;
    const char* text;
};

struct GradeRow {
    int size;
    int fewestMoves;
    int fewestForks;
    int fewestSituations;
};

struct LogicRow {
    const char* name = nullptr;
    const char* text = nullptr;
    const char* digits = nullptr;
    std::vector<TypeRow> types;
    std::optional<CounterRow> counter;
    const char* finish = nullptr;
    std::array<GradeRow, 3> grades{};
};

LogicRow rowOf(LogicRules rules)
{
    switch (rules) {
    case LogicRules::Jumping:
        return {
            .name = QT_TRANSLATE_NOOP("BuiltInPacks", "Number jumping"),
            .text =
                QT_TRANSLATE_NOOP("BuiltInPacks", "The digit that you stand on says how far you "
                                                  "jump. Find a way from the start to the goal."),
            .digits = "1234",
            .types = {{"", QT_TRANSLATE_NOOP("BuiltInPacks", "jump"), MoveReach::Rook,
                       "distance = here",
                       QT_TRANSLATE_NOOP("BuiltInPacks",
                                         "Jump exactly this many tiles up, down, left or right.")}},
            .grades = {{{4, 5, 3, 11}, {5, 12, 9, 23}, {7, 26, 22, 46}}}};
    case LogicRules::Parity:
        return {
            .name = QT_TRANSLATE_NOOP("BuiltInPacks", "Odd, odd, even, even"),
            .text = QT_TRANSLATE_NOOP(
                "BuiltInPacks",
                "You walk to a rhythm: onto two odd digits, then onto two even ones, and so on."),
            .digits = "123456",
            .types = {{"", QT_TRANSLATE_NOOP("BuiltInPacks", "rhythm"), MoveReach::Step,
                       "next mod 2 = (beat <= 2)",
                       QT_TRANSLATE_NOOP("BuiltInPacks",
                                         "Step onto an odd digit on beats 1 and 2, and onto an "
                                         "even one on beats 3 and 4.")}},
            .counter =
                CounterRow{
                    QT_TRANSLATE_NOOP("BuiltInPacks", "beat"), "1", "beat mod 4 + 1", 1, 4,
                    QT_TRANSLATE_NOOP(
                        "BuiltInPacks",
                        "The beat of your next step. It counts 1, 2, 3, 4 and begins again.")},
            .grades = {{{4, 7, 3, 14}, {6, 16, 9, 34}, {8, 32, 20, 60}}}};
    case LogicRules::NoLeftTurn:
        return {
            .name = QT_TRANSLATE_NOOP("BuiltInPacks", "No left turn"),
            .text = QT_TRANSLATE_NOOP("BuiltInPacks",
                                      "You drive through a town where nobody may turn left or turn "
                                      "back. Your first move may go any way."),
            .digits = "123",
            .types = {{"1", QT_TRANSLATE_NOOP("BuiltInPacks", "straight"), MoveReach::Step,
                       "heading = 0 or if(dx = 0, 2 + dy, 3 - dx) = heading",
                       QT_TRANSLATE_NOOP("BuiltInPacks", "Go straight on.")},
                      {"2", QT_TRANSLATE_NOOP("BuiltInPacks", "turn"), MoveReach::Step,
                       "heading = 0 or if(dx = 0, 2 + dy, 3 - dx) = heading mod 4 + 1",
                       QT_TRANSLATE_NOOP("BuiltInPacks", "Turn right.")},
                      {"", QT_TRANSLATE_NOOP("BuiltInPacks", "junction"), MoveReach::Step,
                       "heading = 0 or (if(dx = 0, 2 + dy, 3 - dx) - heading) mod 4 <= 1",
                       QT_TRANSLATE_NOOP("BuiltInPacks", "Go straight on, or turn right.")}},
            .counter =
                CounterRow{QT_TRANSLATE_NOOP("BuiltInPacks", "heading"), "0",
                           "if(dx = 0, 2 + dy, 3 - dx)", 0, 4,
                           QT_TRANSLATE_NOOP(
                               "BuiltInPacks",
                               "The way that you last went: 1 is up, 2 right, 3 down and 4 left.")},
            .grades = {{{4, 9, 3, 20}, {5, 22, 9, 48}, {7, 48, 22, 112}}}};
    case LogicRules::Knight:
        return {.name = QT_TRANSLATE_NOOP("BuiltInPacks", "A knight's errand"),
                .text = QT_TRANSLATE_NOOP("BuiltInPacks",
                                          "A knight has two calls to make before he may rest at "
                                          "the goal: first on any 1, and then on any 7."),
                .digits = "1234567",
                .types = {{"", QT_TRANSLATE_NOOP("BuiltInPacks", "knight"), MoveReach::Knight,
                           "next = here + 1 or next = here - 2",
                           QT_TRANSLATE_NOOP("BuiltInPacks",
                                             "Move as a chess knight does, onto a digit that is "
                                             "one higher or two lower.")}},
                .counter =
                    CounterRow{QT_TRANSLATE_NOOP("BuiltInPacks", "calls"), "0",
                               "calls + (calls = 0 and next = 1) + (calls = 1 and next = 7)", 0, 2,
                               QT_TRANSLATE_NOOP("BuiltInPacks",
                                                 "The calls that you have made. Landing on a 1 is "
                                                 "the first, and after that a 7 is the second.")},
                .finish = "calls = 2",
                .grades = {{{5, 8, 3, 16}, {6, 18, 9, 42}, {8, 38, 24, 92}}}};
    case LogicRules::Total:
        return {.name = QT_TRANSLATE_NOOP("BuiltInPacks", "An exact total"),
                .text = QT_TRANSLATE_NOOP("BuiltInPacks",
                                          "Every tile that you enter adds its digit to "
                                          "your total. Reach the goal with exactly 50."),
                .digits = "12345678",
                .types = {{"1357", QT_TRANSLATE_NOOP("BuiltInPacks", "upright"), MoveReach::Step,
                           "dx = 0", QT_TRANSLATE_NOOP("BuiltInPacks", "Step up or down.")},
                          {"", QT_TRANSLATE_NOOP("BuiltInPacks", "level"), MoveReach::Step,
                           "dy = 0", QT_TRANSLATE_NOOP("BuiltInPacks", "Step left or right.")}},
                .counter =
                    CounterRow{QT_TRANSLATE_NOOP("BuiltInPacks", "total"), "0", "total + next", 0,
                               50,
                               QT_TRANSLATE_NOOP("BuiltInPacks",
                                                 "The sum of the digits that you have entered.")},
                .finish = "total = 50",
                .grades = {{{4, 8, 6, 30}, {5, 13, 10, 150}, {7, 19, 16, 400}}}};
    case LogicRules::Tides:
        return {.name = QT_TRANSLATE_NOOP("BuiltInPacks", "Tides"),
                .text = QT_TRANSLATE_NOOP(
                    "BuiltInPacks",
                    "The digits are the heights of rocks in a bay. The water rises with each step, "
                    "and then drains away all at once. You cannot stand still."),
                .digits = "12345",
                .types = {{"", QT_TRANSLATE_NOOP("BuiltInPacks", "rock"), MoveReach::Step,
                           "next >= tide",
                           QT_TRANSLATE_NOOP(
                               "BuiltInPacks",
                               "Step onto a rock that is at least as high as the tide.")}},
                .counter =
                    CounterRow{QT_TRANSLATE_NOOP("BuiltInPacks", "tide"), "1", "tide mod 5 + 1", 1,
                               5,
                               QT_TRANSLATE_NOOP(
                                   "BuiltInPacks",
                                   "It rises by one with each step, and after 5 falls back to 1.")},
                .grades = {{{4, 7, 3, 18}, {6, 16, 8, 60}, {8, 27, 14, 130}}}};
    case LogicRules::Fuel:
        return {.name = QT_TRANSLATE_NOOP("BuiltInPacks", "The fuel tank"),
                .text = QT_TRANSLATE_NOOP("BuiltInPacks",
                                          "Odd tiles burn fuel, and even tiles fill the "
                                          "tank. It may neither run dry nor spill over."),
                .digits = "345678",
                .types = {{"", QT_TRANSLATE_NOOP("BuiltInPacks", "road"), MoveReach::Step, "1",
                           QT_TRANSLATE_NOOP("BuiltInPacks",
                                             "Step onto any neighbour, if the tank allows it.")}},
                .counter =
                    CounterRow{QT_TRANSLATE_NOOP("BuiltInPacks", "fuel"), "4",
                               "fuel + if(next mod 2 = 0, next, -next)", 0, 9,
                               QT_TRANSLATE_NOOP("BuiltInPacks",
                                                 "Entering an even digit adds that much, and "
                                                 "entering an odd digit takes that much away.")},
                .grades = {{{4, 7, 4, 18}, {5, 18, 11, 50}, {7, 44, 28, 140}}}};
    case LogicRules::Slant:
        return {.name = QT_TRANSLATE_NOOP("BuiltInPacks", "Straight and slant"),
                .text = QT_TRANSLATE_NOOP(
                    "BuiltInPacks", "The digit says how far you jump, but your jumps take turns: "
                                    "the first is straight, the second diagonal, and so on."),
                .digits = "1234",
                .types = {{"", QT_TRANSLATE_NOOP("BuiltInPacks", "jump"), MoveReach::Queen,
                           "distance = here and (dx * dy != 0) = slant",
                           QT_TRANSLATE_NOOP("BuiltInPacks",
                                             "Jump exactly this many tiles: straight while slant "
                                             "is 0, and diagonally while it is 1.")}},
                .counter =
                    CounterRow{QT_TRANSLATE_NOOP("BuiltInPacks", "slant"), "0", "1 - slant", 0, 1,
                               QT_TRANSLATE_NOOP("BuiltInPacks",
                                                 "It changes between 0 and 1 with every jump.")},
                .grades = {{{4, 6, 3, 13}, {5, 14, 9, 32}, {7, 28, 20, 72}}}};
    case LogicRules::Echo:
        return {
            .name = QT_TRANSLATE_NOOP("BuiltInPacks", "Echo"),
            .text = QT_TRANSLATE_NOOP("BuiltInPacks", "You jump as far as the tile before this one "
                                                      "said. The first jump is one tile long."),
            .digits = "1234",
            .types =
                {{"", QT_TRANSLATE_NOOP("BuiltInPacks", "jump"), MoveReach::Rook, "distance = echo",
                  QT_TRANSLATE_NOOP(
                      "BuiltInPacks",
                      "Jump up, down, left or right, exactly as many tiles as the echo says.")}},
            .counter =
                CounterRow{QT_TRANSLATE_NOOP("BuiltInPacks", "echo"), "1", "here", 0, 9,
                           QT_TRANSLATE_NOOP("BuiltInPacks",
                                             "The digit of the tile that you have just left.")},
            .grades = {{{4, 6, 4, 16}, {5, 14, 11, 44}, {7, 24, 20, 100}}}};
    case LogicRules::Stride:
        return {.name = QT_TRANSLATE_NOOP("BuiltInPacks", "The changing stride"),
                .text = QT_TRANSLATE_NOOP("BuiltInPacks",
                                          "All your jumps are as long as your stride, which some "
                                          "tiles lengthen and others shorten."),
                .digits = "12345",
                .types = {{"1", QT_TRANSLATE_NOOP("BuiltInPacks", "upright"), MoveReach::Rook,
                           "distance = stride and dx = 0",
                           QT_TRANSLATE_NOOP("BuiltInPacks", "Jump one stride up or down.")},
                          {"2", QT_TRANSLATE_NOOP("BuiltInPacks", "level"), MoveReach::Rook,
                           "distance = stride and dy = 0",
                           QT_TRANSLATE_NOOP("BuiltInPacks", "Jump one stride left or right.")},
                          {"3", QT_TRANSLATE_NOOP("BuiltInPacks", "diagonal"), MoveReach::Bishop,
                           "distance = stride",
                           QT_TRANSLATE_NOOP("BuiltInPacks", "Jump one stride diagonally.")},
                          {"", QT_TRANSLATE_NOOP("BuiltInPacks", "straight"), MoveReach::Rook,
                           "distance = stride",
                           QT_TRANSLATE_NOOP("BuiltInPacks",
                                             "Jump one stride up, down, left or right.")}},
                .counter =
                    CounterRow{
                        QT_TRANSLATE_NOOP("BuiltInPacks", "stride"), "1",
                        "stride + (next = 5) - (next = 4)", 1, 7,
                        QT_TRANSLATE_NOOP(
                            "BuiltInPacks",
                            "Landing on a 5 makes it one longer, and landing on a 4 one shorter.")},
                .grades = {{{4, 6, 3, 15}, {5, 15, 10, 45}, {7, 36, 25, 130}}}};
    }
    return {};
}

RulesDefinition definitionFrom(const LogicRow& row)
{
    Ruleset rules = Ruleset::builtIn(BuiltInRules::Draft);
    rules.text = row.text;
    rules.digits.reset();
    for (const char digit : std::string_view(row.digits))
        rules.digits.set(digit - '0');
    rules.types.fill(QString(row.types.back().name));
    for (const TypeRow& type : row.types) {
        rules.ownTypes.push_back(
            {type.name, {type.opens, FormulaUse::Opens}, type.text, type.reach});
        for (const char digit : std::string_view(type.digits))
            rules.types[digit - '0'] = QString(type.name);
    }
    // This is the order in which a file's types are read.
    std::ranges::sort(rules.ownTypes, {}, &OwnType::name);
    if (const std::optional<CounterRow>& counter = row.counter)
        rules.counters = {{counter->name,
                           {counter->initial, FormulaUse::Initial},
                           {counter->update, FormulaUse::Update},
                           counter->min,
                           counter->max,
                           counter->text}};
    if (row.finish)
        rules.finish = Formula(row.finish, FormulaUse::Finish);
    for (const int size : usualBoardSizes)
        rules.codeEntry(size) = NoCode();
    rules.bindFormulas();
    return {rules, row.name};
}

} // namespace

const RulesDefinition& definitionOf(LogicRules rules)
{
    static const auto all = [] {
        std::vector<RulesDefinition> definitions;
        for (const LogicRules each : logicRulesNames.values())
            definitions.push_back(definitionFrom(rowOf(each)));
        return definitions;
    }();
    return all[int(rules)];
}

LogicCourse LogicCourse::ofDay(Daily daily)
{
    return {LogicRules(daily.date.toJulianDay() % (int(LogicRules::Stride) + 1)),
            LogicGrade::Medium};
}

BoardRequest LogicCourse::request(Seed seed) const
{
    const GradeRow wanted = rowOf(rules).grades[int(grade)];
    const MoveRange moves{wanted.fewestMoves, wanted.fewestMoves * 3 / 2};
    return {wanted.size, seed, {moves, true, wanted.fewestForks, wanted.fewestSituations}};
}

} // namespace raymaze
