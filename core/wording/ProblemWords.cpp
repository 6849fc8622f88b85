#include "core/wording/ProblemWords.h"

#include "core/base/Overloaded.h"
#include "core/base/Square.h"
#include "core/maze/Reach.h"
#include "core/wording/AnswerWords.h"
#include "core/wording/FileErrorWords.h"
#include "core/wording/FormulaHelp.h"
#include "core/wording/PackWords.h"
#include "core/wording/SquareWords.h"
#include "core/wording/ThingWords.h"

namespace raymaze {

QString ProblemWords::describe(const Problem& problem)
{
    QStringList parts{problem.isWarning() ? tr("warning") : tr("error"), places(problem.squares),
                      cause(problem)};
    parts.removeAll(QString());
    return parts.join(": ");
}

QStringList ProblemWords::reasonsAgainstPlaying(const Maze& maze,
                                                const ProgressCallback& reportProgress)
{
    QStringList reasons;
    for (const Problem& problem : validate(maze, reportProgress)) {
        if (!problem.isWarning())
            reasons << describe(problem);
    }
    return reasons;
}

QStringList ProblemWords::reasonsAgainstPlaying(const RunStart& start,
                                                const ProgressCallback& reportProgress)
{
    QStringList reasons = reasonsAgainstPlaying(*start.maze, reportProgress);
    for (std::size_t index = 0; index < start.laterFloors.size(); ++index) {
        for (const QString& reason :
             reasonsAgainstPlaying(*start.laterFloors[index], reportProgress))
            reasons << onLaterFloor(reason, index);
    }
    return reasons;
}

QString ProblemWords::onLaterFloor(const QString& problem, std::size_t index)
{
    return tr("%1 (floor %2)").arg(problem, QString::number(index + 2));
}

QStringList ProblemWords::reasonsAgainstPlaying(const AnyFile& file,
                                                const ProgressCallback& reportProgress)
{
    return std::visit(
        Overloaded{[&](const Maze& maze) { return reasonsAgainstPlaying(maze, reportProgress); },
                   [&](const Run& run) { return reasonsAgainstPlaying(run.start, reportProgress); },
                   [&](const RulesDefinition& definition) {
                       return errors(validate(definition.rules, reportProgress));
                   },
                   [](const BoardDefinition& board) {
                       const QStringList reasons = describe(validate(board));
                       // Mention the log: a board may be solvable in the module and not by its
                       // manual.
                       return reasons.isEmpty() ? reasons
                                                : reasons + AnswerWords::againstLog(board);
                   },
                   [](const Pack& pack) {
                       return pack.items.empty() ? PackWords::problems(pack) : QStringList();
                   }},
        file);
}

QString ProblemWords::places(const std::vector<Square>& squares)
{
    constexpr int mostListed = 3;
    const int count = int(squares.size());
    QStringList listed;
    for (int i = 0; i < std::min(count, mostListed); ++i)
        listed << tr("row %1, column %2").arg(squares[i].y + 1).arg(squares[i].x + 1);
    if (count > mostListed)
        listed << tr("and %n more", nullptr, count - mostListed);
    return listed.join("; ");
}

QString ProblemWords::way(const std::vector<Square>& squares)
{
    const QStringList names{tr("east"), tr("south"), tr("west"), tr("north")};
    const std::vector<Straight> straights = straightsOf(squares);
    constexpr std::size_t mostListed = 12;
    QStringList parts;
    if (straights.size() > mostListed)
        parts << "...";
    for (const auto& [side, steps] :
         std::span(straights).last(std::min(straights.size(), mostListed)))
        parts << QString::number(steps) + u' ' + names[int(side)];
    return parts.join(", ");
}

QString ProblemWords::cause(const Problem& problem)
{
    using enum Problem::Kind;
    const KeyColour colour = problem.colour.value_or(KeyColour{});
    const QString name = SquareWords::keyName(colour);
    const QChar key = QChar::fromLatin1(symbolOf(keyOf(colour)));
    const QChar door = QChar::fromLatin1(symbolOf(doorOf(colour)));
    switch (problem.kind) {
    case NoStart: return tr("the maze has no start (S)");
    case SeveralStarts: return tr("the maze has more than one start (S)");
    case NoExit: return tr("the maze has no exit (E)");
    case SeveralExits: return tr("the maze has more than one exit (E)");
    case GapInOuterWall: return tr("the outer wall has a gap");
    case ModeHasNoRobots: return tr("an Explore maze cannot have robots or weapons");
    case ModeHasNoCells: return tr("an Explore maze cannot have shield or energy cells");
    case TeleporterWithoutTwin:
        return tr("a teleporter needs exactly one twin, but the number with this letter is %1")
            .arg(problem.squares.size());
    case ExitBarred:
        return tr(
            "the exit is unreachable: no order of moves gets past the walls, gates and barriers");
    case KeyBarred: return tr("no order of moves reaches the %1 key (%2)").arg(name, key);
    case CanGetStranded:
        return tr("a player can get stranded here, with no way left to the exit, by going %1")
            .arg(way(problem.way));
    case ExitWalledOff: return tr("the exit is unreachable: walls cut it off from the start");
    case ExitLockedAway:
        return tr("the exit is unreachable: the %1 door (%2) blocks the way and cannot be opened")
            .arg(name, door);
    case DoorWithoutKey: return tr("the %1 door (%2) has no key (%3)").arg(name, door, key);
    case KeyWalledOff: return tr("walls cut the %1 key (%2) off from the start").arg(name, key);
    case KeyBehindDoor:
        return tr("the %1 key (%2) lies behind a door that cannot be opened first").arg(name, key);
    case DoorCanBeWalkedRound: return tr("the %1 door (%2) can be walked round").arg(name, door);
    case KeyWithoutDoor: return tr("the %1 key (%2) has no door (%3)").arg(name, key, door);
    case MisplacedThing:
        return tr("the thing \"%1\" cannot stand here; %2")
            .arg(thingKindNames.of(problem.thing), ThingWords::footing(problem.thing));
    case EmptySign: return tr("the sign has no text");
    case LockCannotBeSolved:
        return tr("the lock cannot be opened: %1").arg(cause(problem.ofBoard.value()));
    case SecretNeeded: return tr("the exit cannot be reached without this secret");
    case TooManyStates:
        static_assert(Reach::mostStates == 20'000'000);
        return tr("the maze has more than the limit of 20 million states (square, keys and "
                  "channels); make it smaller, or use fewer keys or channels");
    case SealOutOfReach:
        return tr("the exit opens only when every boss and generator has fallen, but no way leads "
                  "past this to the exit");
    case TooManySeals:
        return tr("the maze has more than the limit of %1 bosses and generators")
            .arg(Maze::maxSeals);
    case CrampedBoss: return tr("this boss needs open floor on all eight squares round it");
    case RobotNearStart: return tr("a robot stands within five cells of the start");
    }
    return {};
}

QString ProblemWords::describe(const UncannyProblem& problem)
{
    return (problem.isWarning() ? tr("warning") : tr("error")) + ": " + cause(problem);
}

QStringList ProblemWords::describe(const UncannyProblems& problems)
{
    QStringList lines;
    for (const UncannyProblem& problem : problems)
        lines << describe(problem);
    return lines;
}

QStringList ProblemWords::errors(UncannyProblems problems)
{
    std::erase_if(problems, std::mem_fn(&UncannyProblem::isWarning));
    return describe(problems);
}

QStringList ProblemWords::warnings(const BoardDefinition& definition)
{
    if (!AnswerWords::differsFromLog(definition))
        return {};
    return {tr("warning") + ": " + AnswerWords::againstLog(definition).join(u' ')};
}

QString ProblemWords::cause(const UncannyProblem& problem)
{
    using enum UncannyProblem::Kind;
    const QString text = FileErrorWords::excerpt(problem.text);
    const QString ofCounter = FileErrorWords::place({.field = "counters." + problem.text}) + ": ";
    switch (problem.kind) {
    case WordLength:
        return tr("the word for digit %1 must be 1 to 8 pairs of letters").arg(problem.digit);
    case WordLetter:
        return tr("the word for digit %1 has \"%2\", but only A to Y are allowed")
            .arg(problem.digit)
            .arg(text);
    case WordDoubledPair:
        return tr("the word for digit %1 has the pair %2, but a pair's letters must differ")
            .arg(problem.digit)
            .arg(text);
    case UnknownType: {
        const QString place = FileErrorWords::place({.field = "types"}) + ": ";
        if (problem.suggestion.isEmpty())
            return place + tr("digit %1 has the type \"%2\", which does not exist")
                               .arg(problem.digit)
                               .arg(text);
        return place +
               tr("digit %1 has the type \"%2\", which does not exist; did you mean \"%3\"?")
                   .arg(QString::number(problem.digit), text,
                        FileErrorWords::excerpt(problem.suggestion));
    }
    case ReservedName:
        return FileErrorWords::place({.field = "ownTypes"}) + ": " +
               tr("an own type cannot be called \"%1\"; give it a name that no built-in type has")
                   .arg(text);
    case TooManyOwnTypes:
        return FileErrorWords::place({.field = "ownTypes"}) + ": " +
               tr("there are more than the limit of %1 own types").arg(Ruleset::mostOwnTypes);
    case MistakeInType:
    case MistakeInCode:
    case MistakeInCounter:
    case MistakeInFinish:
        return FileErrorWords::place({.field = problem.field, .column = problem.mistake.column()}) +
               ": " + FormulaMistakeWords::cause(problem.mistake);
    case TooManyCounters:
        return FileErrorWords::place({.field = "counters"}) + ": " +
               tr("there are more than the limit of %1 counters").arg(mostCounters);
    case BadCounterName:
        return FileErrorWords::place({.field = "counters"}) + ": " +
               tr("a counter cannot be called \"%1\"; give it a name of letters alone that means "
                  "nothing else in a formula")
                   .arg(text);
    case EmptyCounterRange: return ofCounter + tr("its min is higher than its max");
    case TypeNeverOpens:
        return tr("the type \"%1\" never opened anything on the boards that were tried").arg(text);
    case CounterNeverRead:
        return ofCounter + tr("nothing reads this counter: no rule names it, and it has no range "
                              "that refuses a move");
    case CounterNeverChanges:
        return ofCounter + tr("nothing changes this counter: it kept its initial value on the "
                              "boards that were tried");
    case OnlyShortBoards:
        return tr("%1x%1 boards can be solved under these rules, but none was found that needs %2 "
                  "moves or more")
            .arg(problem.size)
            .arg(2 * problem.size);
    case EveryExitOpen:
        return tr(
            "every exit is open under these rules, so every board is too short to be a puzzle");
    case TooManySituations:
        static_assert(SituationGraph::mostSituations == 200'000);
        return tr("the board reaches more than the limit of 200,000 situations; narrow the ranges "
                  "of the counters");
    case TooManyOperations:
        static_assert(SituationGraph::mostOperations == 200'000'000);
        return tr("searching the board takes more than the limit of 200 million operations; "
                  "shorten the formulas, or narrow the ranges of the counters");
    case BadInitialValue:
        return ofCounter + (problem.value
                                ? tr("the initial value, %1, is out of range, so no game can begin")
                                      .arg(*problem.value)
                                : tr("the initial formula has no value, so no game can begin"));
    case FinishNeverHolds:
        return tr(
            "the board is unsolvable: the goal can be reached, but never while \"finish\" holds");
    case CodeHasNoValue:
        return tr("the code's formula has no value on this board, so there is no sequence");
    case NoBoardFound:
        return tr("no solvable %1x%1 board was found under these rules").arg(problem.size);
    case CodeNeedsDigits:
        return tr("no solvable %1x%1 board was found, because its code needs digits that are not "
                  "in use; give that size another code, or none")
            .arg(problem.size);
    case NoStart: return tr("the board has no start");
    case NoGoal: return tr("the board has no goal");
    case StartIsGoal: return tr("the start and the goal are the same tile");
    case MissingDigit:
        return tr("the board has no %1, so its code gives no sequence").arg(problem.digit);
    case BlockedLeg:
        return tr("the board is unsolvable: no moves lead from %1 to %2")
            .arg(tileName(problem.leg.from), tileName(problem.leg.to));
    }
    return {};
}

} // namespace raymaze
