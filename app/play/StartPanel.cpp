#include "app/play/StartPanel.h"

#include "app/input/Actions.h"
#include "app/play/CourseWords.h"
#include "app/play/Session.h"
#include "app/robots/DifficultyRow.h"
#include "app/widgets/KeyHints.h"
#include "app/widgets/MenuButton.h"

#include <QGridLayout>
#include <QLabel>

namespace raymaze {
StartPanel::StartPanel(const Session& session, Settings& settings, const QString& best) : Panel(480)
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
    addControls(course.mode);

    auto* start = MenuButton::create(tr("Start"), this, &StartPanel::startRequested,
                                     MenuButton::Weight::Primary);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(start, 1);
    buttons->addWidget(MenuButton::create(tr("Help"), this, &StartPanel::helpRequested));
    buttons->addWidget(MenuButton::create(tr("Menu"), this, &Panel::backRequested));
    content().addLayout(buttons);
    setFocusProxy(start);
}

void StartPanel::addControls(Mode mode)
{
    using enum Action;
    std::vector<KeyHint> hints{
        {{keyName(Forward), keyName(StepLeft), keyName(Back), keyName(StepRight)}, tr("Move")},
        {{keyName(TurnLeft), keyName(TurnRight)}, tr("or mouse: turn")}};
    if (mode == Mode::Robots)
        hints.push_back({{keyName(Fire)}, tr("or click: fire")});
    for (const Action action : {Map, Restart, Pause})
        hints.push_back({{keyName(action)}, actionName(action)});
    if (mode == Mode::Explore)
        hints.push_back({{keyName(FullScreen)}, actionName(FullScreen)});
    content().addLayout(keyHints(hints));
}

void StartPanel::mousePressEvent(QMouseEvent* event)
{
    if (isBesideCard(*event))
        emit startRequested();
}

} // namespace raymaze
