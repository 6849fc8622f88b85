#include "app/uncanny/BoardTable.h"

#include "app/settings/Settings.h"
#include "app/uncanny/BoardSession.h"
#include "app/uncanny/BoardStatus.h"
#include "app/uncanny/BoardWalk.h"
#include "app/uncanny/CoachView.h"
#include "app/uncanny/NotesEdit.h"
#include "app/uncanny/PassageView.h"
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

} // namespace

struct BoardTable::FocusedSteering : Steering {
    FocusedSteering(BoardTable& owner, Keyboard& keyboard)
        : Steering(owner.m_settings, keyboard, owner.m_pointer), table(owner)
    {}

    Command nextCommand() override
    {
        const Command command = Steering::nextCommand();
        return table.hasGameFocus() ? command : Command();
    }

    const BoardTable& table;
};

BoardTable::BoardTable(BoardSession& session, const Settings& settings, Keyboard& keyboard)
    : m_session(session)
    , m_settings(settings)
    , m_view{.showsMap = session.game().isGuided, .showsNumbers = session.game().isGuided}
    , m_header(new BoardHeader(session))
    , m_area(new BoardArea(session, settings))
    , m_pointer(m_area)
    , m_steering(std::make_unique<FocusedSteering>(*this, keyboard))
    , m_halves(new QBoxLayout(QBoxLayout::LeftToRight, this))
    , m_buttonGrid(new QGridLayout)
    , m_side(createSide())
{
    auto* play = new QVBoxLayout;
    play->setSpacing(5);
    play->addWidget(m_header);
    play->addWidget(m_area, 1);
    play->addWidget(new BoardStatus(session));
    play->addLayout(m_buttonGrid);
    m_halves->addLayout(play, 1);
    m_halves->addWidget(m_side);
    // It fits itself to any window, so it must not hold the window open at its present shape.
    m_halves->setSizeConstraint(QLayout::SetNoConstraint);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    createButtons();

    setFocusProxy(m_area);
    connect(m_area, &BoardArea::clicked, this, &BoardTable::takeMouse);
    connect(m_area, &BoardArea::focusLost, &m_pointer, &Pointer::disengage);
    applyView();
}

BoardTable::~BoardTable() = default;

QWidget* BoardTable::createSide()
{
    const Puzzle& puzzle = m_session.puzzle();
    auto* rules = new PassageView(tr("Rules"));
    rules->document()->setDocumentMargin(10);
    rules->setHtml(Passage(RulesWords::name(m_session.game().document.rules)).html() +
                   htmlOf(RulesWords::rules(puzzle.rules, puzzle.board.size)));

    m_tabs = new QTabWidget;
    m_tabs->setAccessibleName(tr("Rules and coach"));
    m_tabs->addTab(rules, tr("Rules"));
    m_tabs->addTab(new CoachView(m_session), tr("Coach"));
    m_tabs->setCurrentIndex(m_session.game().isGuided ? 1 : 0);

    auto* notes = new NotesEdit(m_session.game().notes);
    connect(notes, &NotesEdit::textChanged, this,
            [this, notes] { m_session.setNotes(notes->toPlainText()); });
    connect(notes, &NotesEdit::finished, m_area, qOverload<>(&QWidget::setFocus));

    auto* side = new QSplitter(Qt::Vertical);
    side->setChildrenCollapsible(false);
    side->addWidget(m_tabs);
    side->addWidget(notes);
    side->setSizes({4000, 1000});
    return side;
}

void BoardTable::createButtons()
{
    m_buttonGrid->setSpacing(6);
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
        button->setToolTip(keyName(action));
        button->setCheckable(action == Action::Map || action == Action::Numbers ||
                             action == Action::SwitchView);
        m_buttonGrid->addWidget(button);
    }
}

void BoardTable::resizeEvent(QResizeEvent* /*event*/)
{
    const bool isUpright = width() < 620;
    const int margin = std::min(width(), height()) < 500 ? 5 : 14;
    m_halves->setContentsMargins(margin, margin / 2, margin, margin);
    m_halves->setSpacing(margin + 2);
    m_halves->setDirection(isUpright ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    const int sideWidth =
        isUpright ? width() - 2 * margin : std::clamp(width() * 36 / 100, 262, 600);
    for (QTextBrowser* text : m_side->findChildren<QTextBrowser*>())
        text->setFont(
            look::font(sideWidth >= 420 && !isUpright ? look::Text::Body : look::Text::Note));
    m_side->setFixedWidth(sideWidth);
    m_side->setFixedHeight(isUpright ? height() * 34 / 100 : height() - margin - margin / 2);

    const int columns = width() - (isUpright ? 0 : sideWidth) >= 640 ? 6 : 3;
    for (int index = 0; index < int(boardButtons.size()); ++index) {
        m_buttonGrid->removeWidget(m_buttons[boardButtons[index]]);
        m_buttonGrid->addWidget(m_buttons[boardButtons[index]], index / columns, index % columns);
        m_buttonGrid->setColumnStretch(index, index < columns ? 1 : 0);
    }
}

void BoardTable::showEvent(QShowEvent* /*event*/)
{
    m_steering->reset();
}

void BoardTable::keyPressEvent(QKeyEvent* event)
{
    event->setAccepted(event->key() == Qt::Key_Escape);
    if (event->isAccepted())
        m_area->setFocus();
}

void BoardTable::perform(Action action)
{
    if (const auto side = directionOfKey(action); side && !m_view.isWalking)
        m_session.perform(moveTowards(*side));
    switch (action) {
    case Action::Append: m_session.perform(Move::Append); return;
    case Action::Reset: m_session.perform(Move::Reset); return;
    case Action::Pause: emit pauseRequested(); return;
    case Action::Coach: m_tabs->setCurrentIndex(1 - m_tabs->currentIndex()); return;
    case Action::Map: m_view.showsMap = !m_view.showsMap; break;
    case Action::Numbers: m_view.showsNumbers = !m_view.showsNumbers; break;
    case Action::SwitchView: m_view.isWalking = !m_view.isWalking; break;
    default: return;
    }
    applyView();
}

void BoardTable::applyView()
{
    if (m_view.isWalking && !m_walk) {
        m_steering->reset();
        m_walk = std::make_unique<BoardWalk>(m_session, *m_steering);
    } else if (!m_view.isWalking) {
        m_pointer.disengage();
        m_walk.reset();
    }
    m_buttons[Action::Map]->setChecked(m_view.showsMap);
    m_buttons[Action::Numbers]->setChecked(m_view.showsNumbers);
    m_buttons[Action::SwitchView]->setChecked(m_view.isWalking);
    m_area->setView(m_view);
    emit viewChanged();
}

// Only on a click, because the buttons and the coach need the mouse too.
void BoardTable::takeMouse()
{
    if (m_view.isWalking && !m_pointer.isEngaged())
        m_pointer.engage(m_settings.isOn(Setting::CaptureMouse));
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
    m_walk->advance(elapsed);
    const QString facing = tr("Facing %1").arg(RulesWords::name(m_walk->facing()));
    m_area->setCaption(m_pointer.isEngaged() ? tr("%1 · Tab frees the mouse").arg(facing)
                                             : tr("%1 · Click to look round").arg(facing));
    return m_walk->scene(m_settings, m_view.showsNumbers);
}

} // namespace raymaze
