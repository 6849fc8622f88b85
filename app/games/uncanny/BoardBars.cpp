#include "app/games/uncanny/BoardBars.h"

#include "app/games/uncanny/BoardSession.h"
#include "app/games/uncanny/Pencil.h"
#include "app/profile/settings/Settings.h"
#include "app/widgets/Look.h"
#include "app/widgets/MenuButton.h"
#include "app/widgets/Readout.h"
#include "core/wording/CourseWords.h"
#include "core/wording/Translations.h"
#include "render/widgets/Restyle.h"

#include <QBoxLayout>
#include <QGridLayout>

namespace raymaze {
namespace {

constexpr std::array boardActions{Action::Append,  Action::Reset,      Action::Map,
                                  Action::Numbers, Action::SwitchView, Action::Pause};

} // namespace

BoardHeader::BoardHeader(const BoardSession& session)
    : m_session(session)
    , m_here(new Readout)
    , m_start(Readout::of(LIVE_TR("Start"), fixedText(tileName(session.puzzle().board.start))))
    , m_mistakes(new Readout)
    , m_time(new Readout)
{
    auto* goal = Readout::of(LIVE_TR("Goal"), fixedText(tileName(session.puzzle().board.goal)));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    for (Readout* readout : {m_here, m_start, goal})
        row->addWidget(readout);
    row->addStretch();
    row->addWidget(m_mistakes);
    row->addWidget(m_time);
    connect(&session, &BoardSession::progressChanged, this, &BoardHeader::refresh);
    connect(&session, &BoardSession::becameAssisted, this, &BoardHeader::refresh);
    followLanguage(this, [this] { refresh(); });
}

// A narrow header leaves out the start, which the map shows too.
void BoardHeader::resizeEvent(QResizeEvent* /*event*/)
{
    m_start->setVisible(width() >= look::scaled(340));
}

void BoardHeader::refresh()
{
    const Progress& progress = m_session.progress();
    const bool countsStrikes = m_session.puzzle().rules.mistakes == Mistakes::Strikes;
    m_here->setCaption(tr("You"));
    m_here->setValue(tileName(progress.position));
    m_mistakes->setCaption(countsStrikes ? tr("Strikes") : tr("Failed"));
    m_mistakes->setValue(countsStrikes
                             ? tr("%1/%2").arg(progress.strikes).arg(Progress::strikesAllowed)
                             : QString::number(progress.failedAttempts));
    m_time->setCaption(m_session.game().isAssisted ? tr("Assisted") : tr("Time"));
    m_time->setValue(CourseWords::wholeSeconds(m_session.game().ticks));
}

BoardButtons::BoardButtons(const Settings& settings) : m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins({});
    m_grid->setSpacing(5);
    for (const Action action : boardActions) {
        MenuButton* button = m_buttons[action] = MenuButton::create(
            {}, this, [this, action] { emit pressed(action); },
            action == Action::Append ? MenuButton::Weight::Primary : MenuButton::Weight::Plain);
        // Each has a key of its own, and Space belongs to Append.
        button->setFocusPolicy(Qt::NoFocus);
        button->setProperty("compact", true);
        const auto showKey = [button, &settings, action] {
            button->setToolTip(settings.bindings().keyName(action));
        };
        followLanguage(button, showKey);
        connect(&settings, &Settings::bindingsChanged, button, showKey);
        button->setCheckable(action == Action::Map || action == Action::Numbers ||
                             action == Action::SwitchView);
        m_grid->addWidget(button);
    }
}

void BoardButtons::setView(BoardViewOptions view)
{
    for (const auto& [action, button] : m_buttons) {
        button->setLiveText([which = action, view] {
            const QString meaning = view.holdsPencil ? Pencil::meaningOf(which) : QString();
            return meaning.isEmpty() ? actionName(which) : meaning;
        });
    }
    m_buttons[Action::Map]->setChecked(view.showsMap);
    m_buttons[Action::Numbers]->setChecked(view.showsNumbers);
    m_buttons[Action::SwitchView]->setChecked(view.isWalking);
}

int BoardButtons::fitTo(int width)
{
    constexpr int count = int(boardActions.size());
    int needed = 0;
    for (const auto& [action, button] : m_buttons)
        needed += button->sizeHint().width() + m_grid->spacing();
    const int columns = width >= needed ? count : count / 2;
    for (int index = 0; index < count; ++index) {
        m_grid->removeWidget(m_buttons[boardActions[index]]);
        m_grid->addWidget(m_buttons[boardActions[index]], index / columns, index % columns);
        m_grid->setColumnStretch(index, index < columns ? 1 : 0);
    }
    return sizeHint().height();
}

} // namespace raymaze
