#include "app/play/ResultFigures.h"

#include "app/widgets/Readout.h"
#include "core/wording/CourseWords.h"
#include "core/wording/LiveText.h"

namespace raymaze {

ResultFigures::ResultFigures(Game game, Record result, bool isAssisted) : m_game(game)
{
    add(isAssisted ? LIVE_TR("Time, assisted") : LIVE_TR("Time"),
        [result] { return CourseWords::clock(result.ticks); });
    if (hasScore(game))
        add(LIVE_TR("Score"), [game, result] { return CourseWords::record(game, result); });
}

void ResultFigures::addBest(std::optional<Record> best, bool isBeaten)
{
    if (best)
        add(isBeaten ? LIVE_TR("Old best") : LIVE_TR("Best"),
            [game = m_game, best] { return CourseWords::record(game, *best); });
}

void ResultFigures::add(const LiveText& caption, const LiveText& value)
{
    addWidget(Readout::of(caption, value), 1);
}

} // namespace raymaze
