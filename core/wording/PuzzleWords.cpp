#include "core/wording/PuzzleWords.h"

#include "core/puzzle/Idea.h"
#include "core/puzzle/PuzzleFigures.h"
#include "core/wording/ThingWords.h"

#include <span>

namespace raymaze {

QString PuzzleWords::describe(Idea idea)
{
    switch (idea) {
    case Idea::TwiceRound: return tr("One loop is worth walking twice.");
    case Idea::Undoing:
        return tr("After you have flipped a second switch, come back to the first.");
    case Idea::Airlock:
        return tr("Two switches work the same barriers, and each undoes the other.");
    case Idea::ThereAndBack:
        return tr("A teleporter leads to something that you need, and back again.");
    case Idea::PutBack: return tr("A switch lets you fetch a key, and then has to be put back.");
    case Idea::Commitment: return tr("A gate commits you, but its way comes round again.");
    case Idea::Chain: return tr("What opens one thing lies behind another.");
    }
    return {};
}

QString PuzzleWords::idea(const Maze& maze)
{
    const std::optional<Idea> leading = RouteStory::of(maze).leadingIdea();
    return leading ? describe(*leading) : QString();
}

QStringList PuzzleWords::figures(const Maze& maze, const PuzzleFigures& figures)
{
    QStringList lines{
        tr("Pieces: %1. Kinds of piece: %2 of 4.").arg(figures.pieces).arg(figures.kinds)};
    lines << (figures.bareSteps
                  ? tr("The shortest route has %1 steps, and %2 with floor in place of all pieces.")
                        .arg(figures.steps)
                        .arg(*figures.bareSteps)
                  : tr("The shortest route has %1 steps. Without the pieces there is none.")
                        .arg(figures.steps));
    constexpr int mostListed = 8;
    if (!figures.idle.empty())
        lines << tr("Pieces that do not change the fewest steps: %1").arg(figures.idle.size());
    else if (figures.pieces > 0)
        lines << tr("Every piece matters.");
    for (const Square piece :
         std::span(figures.idle).first(std::min<std::size_t>(figures.idle.size(), mostListed)))
        lines << tr("• %1, in row %2 and column %3")
                     .arg(ThingWords::name(maze.contentsOf(piece)), QString::number(piece.y + 1),
                          QString::number(piece.x + 1));
    lines << (figures.canStrand ? tr("A player can get stranded.")
                                : tr("No player can get stranded."));
    int grade = lastPuzzleGrade;
    while (grade > 0 && !figures.meets(grade))
        --grade;
    lines << (grade > 0 ? tr("It has the figures of a puzzle maze of grade %1.").arg(grade)
                        : tr("It does not have the figures of any grade of puzzle maze."));
    return lines;
}

} // namespace raymaze
