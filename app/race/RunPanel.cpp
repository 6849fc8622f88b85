#include "app/race/RunPanel.h"

#include "app/play/ResultFigures.h"
#include "app/play/Sharing.h"
#include "core/run/Replay.h"
#include "core/wording/CourseWords.h"

#include <QBoxLayout>
#include <QLabel>

namespace raymaze {

RunPanel::RunPanel(const Replay& replay, const Course& course) : Panel(500)
{
    using enum MenuButton::Weight;
    addCentred(look::Text::Caption,
               [course] { return tr("A recorded run · %1").arg(CourseWords::subtitle(course)); });
    addCentred(look::Text::Title, [course] { return CourseWords::heading(course); });
    auto* figures =
        new ResultFigures(gameOf(course.mode), replay.result(), replay.run().start.isAssisted());
    if (specOf(course.mode).hasDifficulty)
        figures->add(LIVE_TR("Difficulty"),
                     [course] { return CourseWords::difficulty(course.difficulty); });
    content().addLayout(figures);
    addCentred(look::Text::Body, [&replay] {
        return remarks(replay);
    })->setProperty("emphasised", true);

    auto* above = new QHBoxLayout;
    above->addWidget(
        MenuButton::create(LIVE_TR("Watch"), this, &RunPanel::watchRequested, Primary));
    above->addWidget(MenuButton::create(LIVE_TR("Race it"), this, &RunPanel::raceRequested));
    auto* below = new QHBoxLayout;
    below->addWidget(Sharing::saveButton(replay.run(), course));
    below->addWidget(MenuButton::create(LIVE_TR("Back"), this, &Panel::backRequested));
    content().addLayout(above);
    content().addLayout(below);
    setFocusProxy(above->itemAt(0)->widget());
}

QString RunPanel::remarks(const Replay& replay)
{
    QStringList lines;
    if (replay.end().world().outcome == Outcome::Lost)
        lines << tr("This run ends with the shield down.");
    if (replay.end().world().outcome == Outcome::Unfinished)
        lines << tr("This run does not reach the exit.");
    if (!replay.run().start.hasTodaysTuning())
        lines << tr("It was made with other speeds or rules than this game has.");
    return lines.join(u'\n');
}

} // namespace raymaze
