#include "app/play/ResultFigures.h"

#include "app/widgets/Readout.h"
#include "core/wording/CourseWords.h"

namespace raymaze {

ResultFigures::ResultFigures(Mode mode, Record result, bool isAssisted) : m_mode(mode)
{
    add(isAssisted ? tr("Time, assisted") : tr("Time"), CourseWords::clock(result.ticks));
    if (mode == Mode::Robots)
        add(tr("Score"), CourseWords::record(mode, result));
}

void ResultFigures::addBest(std::optional<Record> best, bool isBeaten)
{
    if (best)
        add(isBeaten ? tr("Old best") : tr("Best"), CourseWords::record(m_mode, *best));
}

void ResultFigures::add(const QString& caption, const QString& value)
{
    addWidget(Readout::of(caption, value), 1);
}

} // namespace raymaze
