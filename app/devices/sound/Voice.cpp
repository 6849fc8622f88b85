#include "app/devices/sound/Voice.h"

#include "app/profile/settings/Settings.h"
#include "app/widgets/Focus.h"
#include "render/widgets/Speech.h"

#include <QAbstractItemView>
#include <QAccessible>
#include <QApplication>
#include <QMenu>
#include <QTabBar>
#include <QTextEdit>

namespace raymaze {
namespace {

/// Returns the name of the nearest card, row of choices or dialog round a control.
QString surroundingsOf(const QWidget& control)
{
    for (const QWidget* parent = control.parentWidget(); parent; parent = parent->parentWidget()) {
        if (qobject_cast<const QFrame*>(parent) && !parent->accessibleName().isEmpty())
            return parent->accessibleName();
        if (parent->isWindow())
            return parent->windowTitle();
    }
    return {};
}

} // namespace

Voice::Voice(const Settings& settings) : m_settings(settings)
{
    m_timer.setInterval(std::chrono::milliseconds(80));
    m_timer.callOnTimeout(this, &Voice::readFocus);
    connect(qApp, &QApplication::focusChanged, this, &Voice::readFocus, Qt::QueuedConnection);
    connect(&settings, &Settings::changed, this, &Voice::followSettings);
    followSettings();
}

Voice::~Voice()
{
    setOwnVoice({});
}

void Voice::setScreenReaderRuns(bool runs)
{
    m_screenReaderRuns = runs;
    followSettings();
}

void Voice::followSettings()
{
    if (!m_settings.isOn(Setting::Speech) || m_screenReaderRuns) {
        m_timer.stop();
        m_control.clear();
        setOwnVoice({});
        return;
    }
    m_timer.start();
    setOwnVoice([this](const QString& text) {
        emit spoke(text);
        return timeToSay(text) * 100 / m_settings.value(Setting::SpeechRate);
    });
}

QString Voice::valueOf(QWidget& control)
{
    if (const auto* list = qobject_cast<QAbstractItemView*>(&control)) {
        const QModelIndex row = list->currentIndex().siblingAtColumn(0);
        const QVariant spoken = row.data(Qt::AccessibleTextRole);
        return (spoken.isValid() ? spoken : row.data()).toString();
    }
    if (const auto* menu = qobject_cast<QMenu*>(&control))
        return menu->activeAction() ? menu->activeAction()->iconText() : QString();
    if (const auto* tabs = qobject_cast<QTabBar*>(&control))
        return tabs->tabText(tabs->currentIndex());
    if (const auto* text = qobject_cast<QTextEdit*>(&control))
        return text->toPlainText();
    const QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(&control);
    if (accessible->state().checkable)
        return accessible->state().checked ? tr("On") : tr("Off");
    return accessible->text(QAccessible::Value);
}

void Voice::readFocus()
{
    QWidget* control = controlInUse();
    if (!m_timer.isActive() || !control || !QApplication::activeWindow())
        return;
    const QString value = valueOf(*control);
    QStringList parts;
    if (control != m_control) {
        const QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(control);
        const QString surroundings = surroundingsOf(*control);
        if (surroundings != m_surroundings)
            parts << surroundings;
        m_surroundings = surroundings;
        parts << accessible->text(QAccessible::Name) << value
              << accessible->text(QAccessible::Description);
    } else if (value != m_value) {
        parts << value;
    }
    m_control = control;
    m_value = value;
    parts.removeAll(QString());
    parts.removeDuplicates();
    announceAtOnce(*QApplication::activeWindow(), parts.join(". "));
}

} // namespace raymaze
