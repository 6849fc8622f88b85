#include "core/wording/FigureWords.h"

namespace raymaze {

std::vector<FigureWords::Figure> FigureWords::each(const BoardFigures& figures)
{
    const Figure situations{tr("Situations"), QString::number(figures.situations)};
    const Figure traps{tr("Traps"), QString::number(figures.traps)};
    if (!figures.shortest)
        return {situations, traps};
    const auto [steps, count, forks] = *figures.shortest;
    return {{tr("Moves"), QString::number(steps)},
            {tr("Shortest solutions"), count < ShortestSolutions::mostCounted
                                           ? QString::number(count)
                                           : tr("%1 or more").arg(count)},
            {tr("Forks"), QString::number(forks)},
            situations,
            traps,
            {tr("Grade"), QString::number(figures.grade())}};
}

QString FigureWords::summary(const BoardFigures& figures)
{
    QStringList parts;
    for (const auto& [name, value] : each(figures))
        parts << tr("%1: %2").arg(name, value);
    return parts.join(" · ");
}

QString FigureWords::shortfall(const BoardWishes& wishes, const ClosestBoard& closest,
                               const Ruleset& rules)
{
    if (!closest.board)
        return tr("none of the boards tried was solvable");
    const ShortestSolutions shortest =
        BoardAnalysis::of(Puzzle(*closest.board, rules)).figures.value().shortest.value();
    QStringList parts;
    if (shortest.steps < wishes.moves.fewest)
        parts << tr("%n move(s) in place of at least %1", nullptr, shortest.steps)
                     .arg(wishes.moves.fewest);
    if (shortest.steps > wishes.moves.most)
        parts << tr("%n move(s) in place of at most %1", nullptr, shortest.steps)
                     .arg(wishes.moves.most);
    if (wishes.isUnique && shortest.count > 1)
        parts << tr("%1 shortest solutions in place of a unique one").arg(shortest.count);
    if (shortest.forks < wishes.fewestForks)
        parts << tr("%n fork(s) in place of at least %1", nullptr, shortest.forks)
                     .arg(wishes.fewestForks);
    return tr("the closest board has %1").arg(parts.join(", "));
}

} // namespace raymaze
