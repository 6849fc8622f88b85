#include "app/dialogs/KeyButton.h"

#include "app/platform/PhysicalKeys.h"
#include "app/settings/Settings.h"
#include "app/widgets/Look.h"
#include "render/widgets/Announce.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Restyle.h"

#include <QKeyEvent>

namespace raymaze {

KeyButton::KeyButton(Settings& settings, Action action, int index)
    : m_settings(settings), m_action(action), m_index(index)
{
    setCheckable(true);
    setAutoDefault(false);
    setProperty("compact", true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setLiveAccessibleName(this, [action, index] {
        const QString name = index == 0 ? tr("%1: first key") : tr("%1: second key");
        return name.arg(actionName(action));
    });
    followLook(this, [this] { setMinimumWidth(look::scaled(70)); });
    connect(this, &QPushButton::toggled, this, &KeyButton::refresh);
    connect(&settings, &Settings::changed, this, &KeyButton::refresh);
    followLanguage(this, [this] { refresh(); });
}

void KeyButton::refresh()
{
    if (isChecked()) {
        setText(tr("Press a key"));
        announce(*this, text());
        return;
    }
    QString name = m_settings.bindings().keyName(m_action, m_index);
    setAccessibleDescription(name.isEmpty() ? tr("No key") : name);
    if (!m_settings.bindings().conflictsOf(m_action, m_index).empty())
        name.prepend("✗ ");
    setText(name.isEmpty() ? "–" : name.replace("&", "&&"));
}

bool KeyButton::event(QEvent* event)
{
    if (event->type() == QEvent::FocusOut)
        setChecked(false);
    if (!isChecked() && event->type() == QEvent::KeyPress) {
        if (const int key = static_cast<QKeyEvent*>(event)->key();
            key == Qt::Key_Return || key == Qt::Key_Enter) {
            click();
            return true;
        }
    }
    if (!isChecked() ||
        (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress))
        return QPushButton::event(event);
    const auto& key = *static_cast<QKeyEvent*>(event);
    if (key.type() == QEvent::KeyPress && !key.isAutoRepeat())
        take(key);
    event->accept();
    return true;
}

void KeyButton::take(const QKeyEvent& key)
{
    Bindings bindings = m_settings.bindings();
    if (key.key() == Qt::Key_Backspace) {
        bindings.unbind(m_action, m_index);
    } else if (key.key() != Qt::Key_Escape &&
               !bindings.bind(m_action, m_index, {keyPosition(key), Qt::Key(key.key())})) {
        setText(tr("Not that key"));
        announce(*this, text());
        return;
    }
    setChecked(false);
    m_settings.setBindings(bindings);
    announce(*this, accessibleDescription());
}

} // namespace raymaze
