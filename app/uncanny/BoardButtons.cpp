#include "app/uncanny/BoardButtons.h"

#include "app/settings/Settings.h"
#include "app/uncanny/Pencil.h"
#include "app/widgets/MenuButton.h"
#include "render/widgets/Restyle.h"

#include <QGridLayout>

namespace raymaze {
namespace {

constexpr std::array boardActions{Action::Append,  Action::Reset,      Action::Map,
                                  Action::Numbers, Action::SwitchView, Action::Pause};

} // namespace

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
