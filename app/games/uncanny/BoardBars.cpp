#include "app/games/uncanny/BoardBars.h"

#include "app/games/uncanny/BoardSession.h"
#include "app/games/uncanny/Pencil.h"
#include "app/profile/settings/Settings.h"
#include "app/widgets/Look.h"
#include "app/widgets/MenuButton.h"
#include "app/widgets/Readout.h"
#include "core/wording/CourseWords.h"
#include "core/wording/Translations.h"
#include "core/wording/UserText.h"
#include "render/widgets/Restyle.h"

#include <QBoxLayout>
#include <QGridLayout>

namespace raymaze {
namespace {

constexpr std::array boardActions{Action::Append, Action::Reset,      Action::Map,  Action::Numbers,
                                  Action::Sums,   Action::SwitchView, Action::Pause};

} // namespace

BoardHeader::BoardHeader(const BoardSession& session, const Settings& settings)
    : m_session(session)
    , m_here(new Readout)
    , m_start(Readout::of(LIVE_TR("Start"), fixedText(tileName(session.puzzle().board.start))))
    , m_goal(Readout::of(LIVE_TR("Goal"), fixedText(tileName(session.puzzle().board.goal))))
    , m_mistakes(new Readout)
    , m_time(new Readout)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    QHBoxLayout* row = m_row = new QHBoxLayout;
    column->addLayout(row);
    for (Readout* readout : {m_here, m_start, m_goal})
        row->addWidget(readout);
    // Several counters get a row of their own.
    const std::vector<Counter>& counters = session.puzzle().rules.counters;
    QHBoxLayout* counterRow = row;
    if (counters.size() > 1)
        column->addLayout(counterRow = new QHBoxLayout);
    while (m_counters.size() < counters.size())
        counterRow->addWidget(m_counters.emplace_back(new Readout));
    if (counterRow != row)
        counterRow->addStretch();
    row->addStretch();
    row->addWidget(m_mistakes);
    row->addWidget(m_time);
    const auto showClock = [this, &settings] {
        m_time->setVisible(settings.isOn(Setting::ShowClock));
    };
    showClock();
    connect(&settings, &Settings::changed, this, showClock);
    connect(&session, &BoardSession::progressChanged, this, &BoardHeader::refresh);
    connect(&session, &BoardSession::becameAssisted, this, &BoardHeader::refresh);
    followLanguage(this, [this] { refresh(); });
}

// A narrow header leaves out what the map shows too, the least needed first.
void BoardHeader::fitToWidth()
{
    int needed = -m_row->spacing();
    for (int index = 0; index < m_row->count(); ++index) {
        if (const QWidget* readout = m_row->itemAt(index)->widget())
            needed += readout->sizeHint().width() + m_row->spacing();
    }
    for (Readout* readout : {m_start, m_goal, m_here}) {
        readout->setVisible(needed <= width());
        if (needed > width())
            needed -= readout->sizeHint().width() + m_row->spacing();
    }
}

void BoardHeader::resizeEvent(QResizeEvent* /*event*/)
{
    fitToWidth();
}

void BoardHeader::refresh()
{
    const Progress& progress = m_session.progress();
    const bool countsStrikes = m_session.puzzle().rules.mistakes == Mistakes::Strikes;
    m_here->setCaption(tr("You"));
    m_here->setValue(tileName(progress.position));
    for (std::size_t index = 0; index < m_counters.size(); ++index) {
        constexpr int longestCaption = 12;
        m_counters[index]->setCaption(
            shortName(m_session.puzzle().rules.counters[index].name.left(longestCaption)));
        m_counters[index]->setValue(QString::number(m_session.counters()[index]));
    }
    m_mistakes->setCaption(countsStrikes ? tr("Strikes") : tr("Failed"));
    m_mistakes->setValue(countsStrikes
                             ? tr("%1/%2").arg(progress.strikes).arg(Progress::strikesAllowed)
                             : QString::number(progress.failedAttempts));
    m_time->setCaption(m_session.game().isAssisted ? tr("Assisted") : tr("Time"));
    m_time->setValue(CourseWords::wholeSeconds(m_session.game().ticks));
    fitToWidth();
}

BoardButtons::BoardButtons(const BoardSession& session, const Settings& settings)
    : m_session(session), m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins({});
    m_grid->setSpacing(5);
    for (const Action action : boardActions) {
        MenuButton* button = m_buttons[action] = MenuButton::create(
            {}, this, [this, action] { emit pressed(action); },
            action == Action::Append ? MenuButton::Weight::Primary : MenuButton::Weight::Plain);
        // A click must leave the focus on the board, where Space appends.
        button->setFocusPolicy(Qt::TabFocus);
        button->setProperty("compact", true);
        const auto showKey = [button, &settings, action] {
            button->setToolTip(actionName(action) + " · " + settings.bindings().keyName(action));
            if (action == Action::Sums)
                button->setAccessibleName(actionName(action));
        };
        followLanguage(button, showKey);
        connect(&settings, &Settings::bindingsChanged, button, showKey);
        button->setCheckable(action == Action::Map || action == Action::Numbers ||
                             action == Action::Sums || action == Action::SwitchView);
        m_grid->addWidget(button);
    }
    for (const auto change : {&BoardSession::progressChanged, &BoardSession::cursorMoved})
        connect(&session, change, this, [this] { setView(m_view); });
}

QString BoardButtons::textOf(Action action) const
{
    if (const QString meaning = Pencil::meaningOf(action, m_session.puzzle().rules);
        m_view.holdsPencil && !meaning.isEmpty())
        return meaning;
    if (action == Action::Append && m_session.puzzle().rules.jumps() &&
        (m_session.cursor() != m_session.progress().position || m_session.hasNothingToAppend()))
        return tr("Go");
    if (action == Action::Pause && m_session.isLock())
        return tr("Leave the lock");
    return action == Action::Sums ? tr("Sums") : actionName(action);
}

void BoardButtons::setView(BoardViewOptions view)
{
    m_view = view;
    for (const auto& [action, button] : m_buttons)
        button->setLiveText([this, which = action] { return textOf(which); });
    // Where the view cannot change, only the pencil has a use for these buttons.
    for (const Action action : {Action::Map, Action::SwitchView})
        m_buttons[action]->setVisible(!m_session.hasOnlyMap() || view.holdsPencil);
    m_buttons[Action::Numbers]->setVisible(!m_session.isPlain() || view.holdsPencil);
    m_buttons[Action::Append]->setVisible(!m_session.endsOnGoal() ||
                                          m_session.puzzle().rules.jumps() || view.holdsPencil);
    m_buttons[Action::Map]->setChecked(view.showsMap && !m_session.hasOnlyMap());
    m_buttons[Action::Numbers]->setChecked(view.showsNumbers);
    m_buttons[Action::Sums]->setChecked(view.showsSums);
    m_buttons[Action::SwitchView]->setChecked(view.isWalking);
}

int BoardButtons::fitTo(int width)
{
    std::vector<MenuButton*> shown;
    int needed = 0;
    for (const Action action : boardActions) {
        m_grid->removeWidget(m_buttons[action]);
        if (m_buttons[action]->isVisibleTo(this)) {
            shown.push_back(m_buttons[action]);
            needed += shown.back()->sizeHint().width() + m_grid->spacing();
        }
    }
    const int count = int(shown.size());
    const int columns = width >= needed ? count : (count + 1) / 2;
    for (int index = 0; index < count; ++index)
        m_grid->addWidget(shown[index], index / columns, index % columns);
    for (int column = 0; column < std::ssize(boardActions); ++column)
        m_grid->setColumnStretch(column, column < columns ? 1 : 0);
    return sizeHint().height();
}

} // namespace raymaze
