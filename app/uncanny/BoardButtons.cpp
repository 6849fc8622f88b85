#include "app/uncanny/BoardButtons.h"

#include "app/settings/Settings.h"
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
        QPushButton* button = m_buttons[action] = MenuButton::create(
            [action] { return actionName(action); }, this, [this, action] { emit pressed(action); },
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
    m_buttons[Action::Map]->setChecked(view.showsMap);
    m_buttons[Action::Numbers]->setChecked(view.showsNumbers);
    m_buttons[Action::SwitchView]->setChecked(view.isWalking);
}

int BoardButtons::fitTo(int width)
{
    constexpr int count = int(boardActions.size());
    int widest = 0;
    for (const auto& [action, button] : m_buttons)
        widest = std::max(widest, button->sizeHint().width() + m_grid->spacing());
    const int columns = width >= count * widest ? count : count / 2;
    for (int index = 0; index < count; ++index) {
        m_grid->removeWidget(m_buttons[boardActions[index]]);
        m_grid->addWidget(m_buttons[boardActions[index]], index / columns, index % columns);
        m_grid->setColumnStretch(index, index < columns ? 1 : 0);
    }
    return sizeHint().height();
}

} // namespace raymaze
