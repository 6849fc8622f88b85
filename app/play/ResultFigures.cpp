#include "app/play/ResultFigures.h"

#include "app/widgets/Readout.h"
#include "core/wording/CourseWords.h"

namespace raymaze {

ResultFigures::ResultFigures(Game game, Record result, bool isAssisted) : m_game(game)
{
    add(isAssisted ? tr("Time, assisted") : tr("Time"), CourseWords::clock(result.ticks));
    if (hasScore(game))
        add(tr("Score"), CourseWords::record(game, result));
}

void ResultFigures::addBest(std::optional<Record> best, bool isBeaten)
{
    if (best)
        add(isBeaten ? tr("Old best") : tr("Best"), CourseWords::record(m_game, *best));
}

void ResultFigures::add(const QString& caption, const QString& value)
{
    addWidget(Readout::of(caption, value), 1);
}

} // namespace raymaze
