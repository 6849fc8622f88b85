#include "app/play/StartPanel.h"

#include "app/play/ControlHints.h"
#include "app/play/CourseWords.h"
#include "app/play/Session.h"
#include "app/robots/DifficultyRow.h"
#include "app/widgets/MenuButton.h"

#include <QGridLayout>
#include <QLabel>

namespace raymaze {
StartPanel::StartPanel(const Session& session, Settings& settings, const Controls& controls,
                       const QString& best)
    : Panel(520)
{
    const Course& course = session.course();
    content().addWidget(look::label(look::Text::Caption, CourseWords::subtitle(course)));
    content().addWidget(look::label(look::Text::Title, CourseWords::title(course)));
    content().addWidget(look::label(look::Text::Body, session.game().goal()));
    if (!best.isEmpty()) {
        QLabel* record = look::label(look::Text::Body, tr("Your best: %1").arg(best));
        record->setProperty("cheerful", true);
        content().addWidget(record);
    }
    if (course.mode == Mode::Robots) {
        auto* difficulties = new DifficultyRow(settings);
        connect(difficulties, &DifficultyRow::chosen, this, &StartPanel::difficultyChosen);
        content().addWidget(difficulties);
    }
    using enum Action;
    content().addLayout(ControlHints::create(
        controls, course.mode == Mode::Robots
                      ? std::vector{TurnLeft, Fire, Map, Restart, Pause}
                      : std::vector{TurnLeft, Map, Restart, Pause, FullScreen}));

    auto* start = MenuButton::create(tr("Start"), this, &StartPanel::startRequested,
                                     MenuButton::Weight::Primary);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(start, 1);
    buttons->addWidget(MenuButton::create(tr("Help"), this, &StartPanel::helpRequested));
    buttons->addWidget(MenuButton::create(tr("Menu"), this, &Panel::backRequested));
    content().addLayout(buttons);
    setFocusProxy(start);
}

void StartPanel::mousePressEvent(QMouseEvent* event)
{
    if (isBesideCard(*event))
        emit startRequested();
}

} // namespace raymaze
