#include "app/devices/input/Scanner.h"

#include "app/devices/input/Controls.h"
#include "app/profile/settings/Settings.h"
#include "app/widgets/Focus.h"
#include "app/widgets/ScanStrip.h"
#include "core/wording/RulesWords.h"
#include "render/widgets/Keys.h"
#include "render/widgets/Restyle.h"
#include "render/widgets/Speech.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QKeyEvent>
#include <QScrollBar>
#include <QSlider>
#include <QTabBar>
#include <QTextEdit>
#include <QWindow>

namespace raymaze {
namespace {

constexpr const char* leftOutProperty = "isLeftOutOfScan";

/// Moves on within a list, and returns false at its end.
bool offerNextRow(QWidget& focused)
{
    auto* list = qobject_cast<QAbstractItemView*>(&focused);
    if (!list)
        return false;
    const int next = list->currentIndex().row() + 1;
    const bool hasMore = next < list->model()->rowCount(list->rootIndex());
    // At its end the list goes back to its first row, for the next time round.
    list->setCurrentIndex(list->model()->index(hasMore ? next : 0, 0, list->rootIndex()));
    return hasMore;
}

/// Gives a control with several values its next one, and the first after the last. Returns false
/// for any other control.
bool cycleValue(QWidget& focused)
{
    const auto cycle = [](QAbstractSlider& slider) {
        slider.setValue(slider.value() == slider.maximum() ? slider.minimum()
                                                           : slider.value() + slider.pageStep());
    };
    if (auto* choice = qobject_cast<QComboBox*>(&focused)) {
        choice->setCurrentIndex((choice->currentIndex() + 1) % std::max(choice->count(), 1));
        emit choice->activated(choice->currentIndex());
    } else if (auto* slider = qobject_cast<QSlider*>(&focused)) {
        cycle(*slider);
    } else if (auto* text = qobject_cast<QTextEdit*>(&focused)) {
        cycle(*text->verticalScrollBar());
    } else if (auto* tabs = qobject_cast<QTabBar*>(&focused)) {
        cycleTabs(*tabs, 1);
    } else if (auto* number = qobject_cast<QAbstractSpinBox*>(&focused)) {
        number->setWrapping(true);
        number->stepUp();
    } else {
        return false;
    }
    return true;
}

} // namespace

void leaveOutOfScan(QWidget& control)
{
    control.setProperty(leftOutProperty, true);
}

Scanner::Scanner(QWidget& window, Controls& controls)
    : m_window(window), m_controls(controls), m_strip(new ScanStrip)
{
    QCoreApplication::instance()->installEventFilter(this);
    m_clock.callOnTimeout(this, &Scanner::advance);
    connect(qApp, &QApplication::focusChanged, this, &Scanner::beginAtFocus);
    // No release arrives for a key that was down when another window came.
    connect(qApp, &QGuiApplication::focusWindowChanged, this, [this] { m_heldSince.reset(); });
    connect(&controls.settings(), &Settings::changed, this, &Scanner::offer);
    connect(&controls, &Controls::padSwitchPressed, this,
            [this](PadButton button) { pressSwitch(button == PadButton::B); });
    followLanguage(m_strip, [this] { offer(); });
}

bool Scanner::isInFront() const
{
    const QWidget* active = QApplication::activeWindow();
    while (qobject_cast<const QDialog*>(active) && active->parentWidget())
        active = active->parentWidget()->window();
    return active == &m_window;
}

bool Scanner::isScanning() const
{
    return isInFront() && m_controls.settings().isOn(Setting::Scanning);
}

/// Holding a switch begins to scan from any menu. In a dialog it always does, because a change of
/// the settings there could otherwise lock a player with one switch out.
bool Scanner::mayHoldToScan() const
{
    if (QApplication::activeWindow() != &m_window)
        return isInFront();
    return !isScanning() && qobject_cast<const QAbstractButton*>(QApplication::focusWidget());
}

// The native window gets a key before any widget does.
bool Scanner::eventFilter(QObject* watched, QEvent* event)
{
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease;
    return isKey && watched->isWindowType() && handle(*static_cast<QKeyEvent*>(event));
}

/// Returns whether the key was taken for a switch.
bool Scanner::handle(const QKeyEvent& event)
{
    constexpr quint64 millisecondsToHold = 3000;
    // A switch may bounce, and X11 may send a repeat as a release and a press.
    constexpr quint64 millisecondsOfABounce = 50;
    if (event.key() != Qt::Key_Space && event.key() != Qt::Key_Return &&
        event.key() != Qt::Key_Enter)
        return false;
    const quint64 now = event.timestamp();
    const bool isNewPress = event.type() == QEvent::KeyPress && !event.isAutoRepeat() &&
                            (!m_releasedAt || now - *m_releasedAt > millisecondsOfABounce);
    if (event.type() == QEvent::KeyRelease)
        m_releasedAt = now;

    if (isNewPress)
        m_heldSince = mayHoldToScan() ? std::optional(now) : std::nullopt;
    if (m_heldSince && now - *m_heldSince >= millisecondsToHold) {
        m_heldSince.reset();
        emit wanted();
    }
    if (!isScanning())
        return false;
    if (isNewPress)
        pressSwitch(event.key() == Qt::Key_Space);
    return true;
}

void Scanner::pressSwitch(bool isSecond)
{
    if (!isScanning())
        return;
    stopWaitingForSpeech();
    if (isSecond &&
        m_controls.settings().choice<Scanning>(Setting::Scanning) == Scanning::TwoSwitches)
        advance();
    else
        choose();
}

void Scanner::advance()
{
    QWidget* focused = controlInUse();
    if (!isScanning() || !focused)
        return;
    if (const std::vector<Action> actions = Controls::actionsToScan(); !actions.empty()) {
        m_action = (m_action + 1) % int(actions.size());
        announceAtOnce(m_window, nameOf(actions[m_action]));
    } else if (!offerNextRow(*focused)) {
        QKeyEvent tab(QEvent::KeyPress, Qt::Key_Tab, Qt::NoModifier);
        QCoreApplication::sendEvent(focused, &tab);
        if (QWidget* next = QApplication::focusWidget();
            next && next->property(leftOutProperty).toBool())
            QCoreApplication::sendEvent(next, &tab);
    }
    offer();
}

// What was chosen stays on offer, because it is often wanted again.
void Scanner::choose()
{
    QWidget* focused = controlInUse();
    if (const std::vector<Action> actions = Controls::actionsToScan(); !actions.empty())
        m_controls.tap(actions[m_action % actions.size()]);
    else if (focused && !cycleValue(*focused))
        m_controls.navigate(PadButton::A);
    offer();
}

void Scanner::beginAtFocus()
{
    m_action = 0;
    offer();
}

QString Scanner::nameOf(Action action) const
{
    const std::optional<Direction> way = compassDirectionOf(action);
    return m_controls.keySet() == KeySet::Uncanny && way ? tr("Go %1").arg(RulesWords::name(*way))
                                                         : actionName(action);
}

void Scanner::offer()
{
    const Settings& settings = m_controls.settings();
    const bool hasClock = settings.choice<Scanning>(Setting::Scanning) == Scanning::OneSwitch;
    if (hasClock && isScanning())
        m_clock.start(std::chrono::milliseconds(std::chrono::minutes(1)) /
                      settings.value(Setting::ScanPace));
    else
        m_clock.stop();
    if (!settings.isOn(Setting::Scanning))
        return;

    QStringList names;
    for (const Action action : Controls::actionsToScan())
        names << nameOf(action);
    if (!names.isEmpty())
        m_strip->setChoices(names, m_action % int(names.size()));
    else if (hasClock)
        m_strip->setChoices({tr("Your switch chooses what is outlined.")}, {});
    else
        m_strip->setChoices({tr("Space moves on, and Enter chooses.")}, {});
}

} // namespace raymaze
