#include "editor/wording/ProblemWords.h"

#include "core/validation/Validation.h"

namespace raymaze {

QString ProblemWords::describe(const Problem& problem)
{
    QStringList parts{problem.isWarning() ? tr("warning") : tr("error"), places(problem.squares),
                      cause(problem)};
    parts.removeAll(QString());
    return parts.join(": ");
}

QStringList ProblemWords::reasonsAgainstPlaying(const Maze& maze)
{
    QStringList reasons;
    for (const Problem& problem : validate(maze)) {
        if (!problem.isWarning())
            reasons << describe(problem);
    }
    return reasons;
}

QString ProblemWords::keyName(KeyColour colour)
{
    switch (colour) {
    case KeyColour::Red: return tr("red triangle");
    case KeyColour::Blue: return tr("blue circle");
    case KeyColour::Yellow: return tr("yellow square");
    }
    return {};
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

QString ProblemWords::cause(const Problem& problem)
{
    using enum Problem::Kind;
    const KeyColour colour = problem.colour.value_or(KeyColour{});
    const QString name = keyName(colour);
    const QChar key = QChar::fromLatin1(char(keyTile(colour)));
    const QChar door = QChar::fromLatin1(char(doorTile(colour)));
    switch (problem.kind) {
    case NoStart: return tr("the maze has no start (S)");
    case SeveralStarts: return tr("the maze has more than one start (S)");
    case NoExit: return tr("the maze has no exit (E)");
    case SeveralExits: return tr("the maze has more than one exit (E)");
    case GapInOuterWall: return tr("the outer wall has a gap");
    case KeysInRobotsMaze: return tr("a Robots maze cannot have keys or doors");
    case RobotsInExploreMaze: return tr("an Explore maze cannot have robots");
    case CellsInExploreMaze: return tr("an Explore maze cannot have shield or energy cells");
    case ExitWalledOff: return tr("the exit is unreachable: walls cut it off from the start");
    case ExitLockedAway:
        return tr("the exit is unreachable: the %1 door (%2) blocks the way and cannot be opened")
            .arg(name, door);
    case DoorWithoutKey: return tr("the %1 door (%2) has no key (%3)").arg(name, door, key);
    case KeyWalledOff: return tr("walls cut the %1 key (%2) off from the start").arg(name, key);
    case KeyBehindDoor:
        return tr("the %1 key (%2) lies behind a door that cannot be opened first").arg(name, key);
    case DoorCanBeWalkedRound: return tr("the %1 door (%2) can be walked round").arg(name, door);
    case RobotNearStart: return tr("a robot stands within five cells of the start");
    }
    return {};
}

} // namespace raymaze
