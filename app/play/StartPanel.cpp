#include "app/play/StartPanel.h"

#include "app/input/Actions.h"
#include "app/play/CourseWords.h"
#include "app/play/Session.h"
#include "app/robots/DifficultyRow.h"
#include "app/widgets/Look.h"
#include "app/widgets/MenuButton.h"

#include <QGridLayout>
#include <QLabel>

namespace raymaze {
namespace {

QLayout* keyHint(const QStringList& keys, const QString& purpose)
{
    auto* row = new QHBoxLayout;
    row->setSpacing(3);
    for (const QString& key : keys) {
        QLabel* cap = look::label(look::Text::Note, key);
        cap->setObjectName("keyCap");
        cap->setProperty("muted", false);
        cap->setWordWrap(false);
        cap->setAlignment(Qt::AlignCenter);
        row->addWidget(cap);
    }
    row->addSpacing(5);
    row->addWidget(look::label(look::Text::Note, purpose), 1);
    return row;
}

} // namespace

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
    std::vector<QLayout*> hints{
        keyHint({keyName(Forward), keyName(StepLeft), keyName(Back), keyName(StepRight)},
                tr("Move")),
        keyHint({keyName(TurnLeft), keyName(TurnRight)}, tr("or mouse: turn")),
        keyHint({keyName(Map)}, actionName(Map)), keyHint({keyName(Restart)}, actionName(Restart)),
        keyHint({keyName(Pause)}, actionName(Pause))};
    if (mode == Mode::Robots)
        hints.insert(hints.begin() + 2, keyHint({keyName(Fire)}, tr("or click: fire")));
    else
        hints.push_back(keyHint({keyName(FullScreen)}, actionName(FullScreen)));
    auto* grid = new QGridLayout;
    grid->setContentsMargins(0, 4, 0, 6);
    grid->setSpacing(7);
    for (int index = 0; index < int(hints.size()); ++index) {
        grid->addLayout(hints[index], index / 2, index % 2);
        grid->setColumnStretch(index % 2, 1);
    }
    content().addLayout(grid);
}

void StartPanel::mousePressEvent(QMouseEvent* event)
{
    if (isBesideCard(*event))
        emit startRequested();
}

} // namespace raymaze
