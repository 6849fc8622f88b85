#include "app/uncanny/BoardTable.h"

#include "app/input/Controls.h"
#include "app/input/TouchControls.h"
#include "app/play/FirstPerson.h"
#include "app/settings/Settings.h"
#include "app/sound/Mixer.h"
#include "app/uncanny/BoardSession.h"
#include "app/uncanny/BoardStatus.h"
#include "app/uncanny/BoardWalk.h"
#include "app/uncanny/CoachView.h"
#include "app/uncanny/NotesEdit.h"
#include "app/uncanny/PassageView.h"
#include "app/widgets/Announce.h"
#include "app/widgets/Look.h"
#include "app/widgets/MenuButton.h"
#include "editor/wording/RulesWords.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QSplitter>
#include <QTabWidget>

namespace raymaze {
namespace {

constexpr std::array boardButtons{Action::Append,  Action::Reset,      Action::Map,
                                  Action::Numbers, Action::SwitchView, Action::Pause};

std::optional<Direction> directionOfKey(Action action)
{
    switch (action) {
    case Action::Forward: return Direction::North;
    case Action::Back: return Direction::South;
    case Action::StepLeft:
    case Action::TurnLeft: return Direction::West;
    case Action::StepRight:
    case Action::TurnRight: return Direction::East;
    default: return std::nullopt;
    }
}

Sound soundOf(MoveResult result)
{
    switch (result) {
    case MoveResult::Moved: return Sound::Step;
    case MoveResult::Appended: return Sound::Append;
    case MoveResult::WasReset: return Sound::Door;
    case MoveResult::Solved: return Sound::Won;
    default: return Sound::Refused;
    }
}

} // namespace

struct BoardTable::FocusedSteering : Steering {
    explicit FocusedSteering(BoardTable& owner)
        : Steering(owner.m_controls, owner.m_area), table(owner)
    {}

    Command nextCommand() override
    {
        const Command command = Steering::nextCommand();
        return table.hasGameFocus() ? command : Command();
    }

    const BoardTable& table;
};

BoardTable::BoardTable(BoardSession& session, Controls& controls, Mixer& mixer, BoardView view)
    : m_session(session)
    , m_settings(controls.settings())
    , m_controls(controls)
    , m_mixer(mixer)
    , m_view(view)
    , m_header(new BoardHeader(session))
    , m_area(new BoardArea(session, m_settings))
    , m_steering(std::make_unique<FocusedSteering>(*this))
    , m_status(new BoardStatus(session))
    , m_buttonBox(new QWidget)
    , m_side(new QSplitter(Qt::Vertical))
    , m_tabs(new QTabWidget)
    , m_coach(new CoachView(session))
{
    createButtons();
    createSide();
    for (QWidget* part :
         std::initializer_list<QWidget*>{m_header, m_area, m_status, m_buttonBox, m_side})
        part->setParent(this);

    setFocusProxy(m_area);
    Controls::markAsGameView(*m_area);
    m_area->setOverlay(m_steering->touch());
    connect(&session, &BoardSession::played, this, [this](Move move, MoveResult result) {
        m_mixer.play(soundOf(result));
        announce(*m_area, m_status->spoken(move, result));
    });
    connect(m_area, &BoardArea::clicked, this, &BoardTable::takeMouse);
    connect(m_area, &BoardArea::focusLost, &m_steering->pointer(), &Pointer::disengage);
    connect(m_coach, &CoachView::lastStepReached, m_area, qOverload<>(&QWidget::setFocus));
    applyView();
}

BoardTable::~BoardTable() = default;

void BoardTable::createSide()
{
    const Puzzle& puzzle = m_session.puzzle();
    auto* rules = new PassageView(tr("Rules"));
    rules->document()->setDocumentMargin(8);
    rules->setHtml(Passage(RulesWords::name(m_session.game().document.rules)).html() +
                   htmlOf(RulesWords::rules(puzzle.rules, puzzle.board.size)));

    m_tabs->setAccessibleName(tr("Rules and coach"));
    m_tabs->addTab(rules, tr("Rules"));
    m_tabs->addTab(m_coach, tr("Coach"));
    m_tabs->setCurrentIndex(m_session.game().isGuided ? 1 : 0);

    auto* notes = new NotesEdit(m_session.game().notes);
    connect(notes, &NotesEdit::textChanged, this,
            [this, notes] { m_session.setNotes(notes->toPlainText()); });
    connect(notes, &NotesEdit::finished, m_area, qOverload<>(&QWidget::setFocus));
    m_notes = notes;

    m_side->setChildrenCollapsible(false);
    m_side->addWidget(m_tabs);
    m_side->addWidget(notes);
    m_side->setSizes({4000, 1000});
}

void BoardTable::createButtons()
{
    auto* grid = new QGridLayout(m_buttonBox);
    grid->setContentsMargins({});
    grid->setSpacing(5);
    for (const Action action : boardButtons) {
        const auto press = [this, action] {
            m_area->setFocus();
            perform(action);
        };
        QPushButton* button = m_buttons[action] = MenuButton::create(
            actionName(action), this, press,
            action == Action::Append ? MenuButton::Weight::Primary : MenuButton::Weight::Plain);
        // Each has a key of its own, and Space belongs to Append.
        button->setFocusPolicy(Qt::NoFocus);
        button->setProperty("compact", true);
        button->setToolTip(m_settings.bindings().keyName(action));
        button->setCheckable(action == Action::Map || action == Action::Numbers ||
                             action == Action::SwitchView);
        grid->addWidget(button);
    }
}

void BoardTable::placeButtons(int columns)
{
    auto* grid = static_cast<QGridLayout*>(m_buttonBox->layout());
    for (int index = 0; index < int(boardButtons.size()); ++index) {
        grid->removeWidget(m_buttons[boardButtons[index]]);
        grid->addWidget(m_buttons[boardButtons[index]], index / columns, index % columns);
        grid->setColumnStretch(index, index < columns ? 1 : 0);
    }
}

// The parts change places with the window's shape, so that the board stays as large as it can.
void BoardTable::resizeEvent(QResizeEvent* /*event*/)
{
    const bool isUpright = width() < 620;
    const bool isLow = !isUpright && height() < look::scaled(540);
    const bool isRoomy = !isUpright && !isLow;
    const int gap = isRoomy ? 14 : 4;
    QRect play = rect().adjusted(gap, gap / 2, -gap, -gap);
    QRect side = play;
    if (isUpright) {
        side.setTop(play.bottom() - height() * 27 / 100);
        play.setBottom(side.top() - gap);
    } else {
        side.setLeft(play.right() - (isLow ? width() * 46 / 100
                                           : std::clamp(width() * 36 / 100, look::scaled(262),
                                                        look::scaled(600))));
        play.setRight(side.left() - gap - 2);
    }

    QRect& controls = isLow ? side : play;
    int widest = 0;
    for (const auto& [action, button] : m_buttons)
        widest = std::max(widest, button->sizeHint().width() + 5);
    placeButtons(controls.width() >= 6 * widest ? 6 : 3);
    for (QWidget* part : std::initializer_list<QWidget*>{m_buttonBox, m_status}) {
        const int tall =
            part == m_status ? m_status->fitTo(controls.width()) : part->sizeHint().height();
        part->setGeometry(controls.left(), controls.bottom() + 1 - tall, controls.width(), tall);
        controls.setBottom(part->y() - 4);
    }
    m_header->setGeometry(
        QRect(play.topLeft(), QSize(play.width(), m_header->sizeHint().height())));
    m_area->setGeometry(play.adjusted(0, m_header->height(), 0, 0));
    m_side->setGeometry(side);

    for (QTextBrowser* text : m_side->findChildren<QTextBrowser*>())
        text->setFont(look::font(isRoomy && side.width() >= look::scaled(420) ? look::Text::Body
                                                                              : look::Text::Note));
    if (const bool isTab = m_tabs->indexOf(m_notes) >= 0; isRoomy && isTab) {
        m_side->addWidget(m_notes);
        m_notes->show();
        m_side->setSizes({4000, 1000});
    } else if (!isRoomy && !isTab) {
        m_tabs->addTab(m_notes, tr("Notes"));
    }
}

void BoardTable::showEvent(QShowEvent* /*event*/)
{
    m_steering->reset();
}

void BoardTable::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        m_area->setFocus();
    else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) &&
             m_coach->isVisible())
        m_coach->showNextStep();
    else
        QWidget::keyPressEvent(event);
}

void BoardTable::perform(Action action)
{
    if (const auto side = directionOfKey(action); side && !m_view.isWalking)
        m_session.perform(moveTowards(*side));
    switch (action) {
    case Action::Append: m_session.perform(Move::Append); return;
    case Action::Reset: m_session.perform(Move::Reset); return;
    case Action::Pause: emit pauseRequested(); return;
    case Action::Coach: switchSide(); return;
    case Action::Map: m_view.showsMap = !m_view.showsMap; break;
    case Action::Numbers: m_view.showsNumbers = !m_view.showsNumbers; break;
    case Action::SwitchView:
        m_view.isWalking = !m_view.isWalking;
        std::swap(m_view.showsMap, m_otherViewShowsMap);
        break;
    default: return;
    }
    applyView();
}

void BoardTable::switchSide()
{
    // A gamepad has no Tab key to get there by.
    if (m_controls.device() == Controls::Device::Gamepad)
        m_tabs->setFocus();
    else
        m_tabs->setCurrentIndex(m_coach->isVisible() ? 0 : 1);
}

void BoardTable::applyView()
{
    if (m_view.isWalking && !m_walk) {
        m_steering->reset();
        m_walk = std::make_unique<BoardWalk>(m_session, *m_steering, m_mixer);
    } else if (!m_view.isWalking) {
        m_steering->pointer().disengage();
        m_walk.reset();
    }
    m_buttons[Action::Map]->setChecked(m_view.showsMap);
    m_buttons[Action::Numbers]->setChecked(m_view.showsNumbers);
    m_buttons[Action::SwitchView]->setChecked(m_view.isWalking);
    m_steering->touch().setWanted(m_view.isWalking);
    m_area->setView(m_view);
    emit viewChanged();
}

// Only on a click, because the buttons and the coach need the mouse too.
void BoardTable::takeMouse()
{
    if (m_view.isWalking && !m_steering->pointer().isEngaged())
        m_steering->engagePointer();
}

void BoardTable::refreshClock()
{
    m_header->refresh();
}

QRect BoardTable::walkArea() const
{
    return m_area->geometry();
}

std::shared_ptr<const Scene> BoardTable::nextWalkFrame(std::chrono::nanoseconds elapsed)
{
    m_walk->advance(atGameSpeed(elapsed, m_settings));
    m_area->setFacing(m_walk->facing());
    const QString facing = tr("Facing %1").arg(RulesWords::name(m_walk->facing()));
    if (m_controls.device() != Controls::Device::KeyboardAndMouse)
        m_area->setCaption(facing);
    else if (m_steering->pointer().isEngaged())
        m_area->setCaption(tr("%1 · Tab frees the mouse").arg(facing));
    else
        m_area->setCaption(tr("%1 · Click to look round").arg(facing));
    return m_walk->scene(m_settings, m_view.showsNumbers);
}

} // namespace raymaze
