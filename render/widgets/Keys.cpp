#include "render/widgets/Keys.h"

#include <QKeyEvent>
#include <QShortcut>
#include <QTabBar>

#include <string_view>

namespace raymaze {
namespace {

// The keys of a US keyboard, by a Mac's virtual key code or else by PC scan code.
constexpr std::string_view usLayout = isMac
                                          ? "ASDFHGZXCV BQWERYT123465=97-80]OU[IP LJ'K;\\,/NM."
                                          : "1234567890-=  QWERTYUIOP[]  ASDFGHJKL;'` \\ZXCVBNM,./";
#ifdef Q_OS_WIN
constexpr quint32 firstKeyCode = 2;
#else
// X11 and Wayland add 8 to the scan code.
constexpr quint32 firstKeyCode = isMac ? 0 : 10;
#endif

} // namespace

std::optional<Qt::Key> usKeyAt(const QKeyEvent& event)
{
    // On a Mac, code 0 is a real key, but a synthetic event has that code too.
    if (isMac && event.nativeVirtualKey() == 0 && event.nativeModifiers() == 0)
        return std::nullopt;
    const std::size_t index =
        (isMac ? event.nativeVirtualKey() : event.nativeScanCode()) - firstKeyCode;
    if (index >= usLayout.size() || usLayout[index] == ' ')
        return std::nullopt;
    return Qt::Key(usLayout[index]);
}

std::optional<quint32> keyCodeOfUsKey(Qt::Key key)
{
    const bool isPrintable = key > Qt::Key_Space && key <= Qt::Key_AsciiTilde;
    const std::size_t index = isPrintable ? usLayout.find(char(key)) : usLayout.npos;
    return index != usLayout.npos ? std::optional(firstKeyCode + quint32(index)) : std::nullopt;
}

Qt::Key latinKeyOf(const QKeyEvent& event)
{
    const auto symbol = Qt::Key(event.key());
    const Qt::Key position = usKeyAt(event).value_or(symbol);
    const bool isPlainDigit = position >= Qt::Key_0 && position <= Qt::Key_9 &&
                              (event.modifiers() & ~Qt::ControlModifier) == Qt::NoModifier;
    const bool isDigitAlready = symbol >= Qt::Key_0 && symbol <= Qt::Key_9;
    return isOtherScript(symbol) || (isPlainDigit && !isDigitAlready) ? position : symbol;
}

QKeySequence insteadOnMac(const QKeySequence& keys)
{
    // Qt's Ctrl is Command there, and its Meta is Control. Command+Space opens Spotlight, and
    // Option+Esc is how a Mac completes a word.
    if (keys == QKeySequence(Qt::CTRL | Qt::Key_Space))
        return Qt::ALT | Qt::Key_Escape;
    // Command+M minimises a window.
    if (keys[0].key() == Qt::Key_M && keys[0].keyboardModifiers().testFlag(Qt::ControlModifier))
        return ((keys[0].keyboardModifiers() ^ Qt::ControlModifier) | Qt::MetaModifier) | Qt::Key_M;
    return keys;
}

QString menuTextWithHint(const QString& text, const QString& hint)
{
    return isMac && !hint.isEmpty() ? text + " (" + hint + u')' : text + u'\t' + hint;
}

Shortcuts::Shortcuts(QKeySequence::StandardKey standard) : keys(QKeySequence::keyBindings(standard))
{
    // The key that a Mac's keyboard calls Delete is Backspace.
    if (standard == QKeySequence::Delete)
        keys.insert(isMac ? 0 : keys.size(), Qt::Key_Backspace);
    // On a Mac, the system keeps Qt's choice of Command+? for itself, and F1 needs the Fn key.
    if (standard == QKeySequence::HelpContents) {
        keys = {Qt::Key_F1};
        if (isMac)
            keys.prepend(Qt::CTRL | Qt::Key_Slash);
    }
}

void tabWithin(const QWidget& container, bool isForward)
{
    const QWidget* focused = container.window()->focusWidget();
    const QWidget* const from = focused ? focused : &container;
    const auto step = isForward ? &QWidget::nextInFocusChain : &QWidget::previousInFocusChain;
    for (QWidget* next = (from->*step)(); next != from; next = (next->*step)()) {
        if (container.isAncestorOf(next) && next->isVisible() && next->isEnabled() &&
            !next->focusProxy() && (next->focusPolicy() & Qt::TabFocus) != 0) {
            next->setFocus(isForward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
            return;
        }
    }
}

void cycleTabs(QTabBar& tabs, int step)
{
    if (tabs.count() > 0)
        tabs.setCurrentIndex((tabs.currentIndex() + step + tabs.count()) % tabs.count());
}

void addShortcutsToCycle(QTabBar& tabs)
{
    new QShortcut(QKeySequence::NextChild, &tabs, &tabs, [&tabs] { cycleTabs(tabs, 1); });
    new QShortcut(QKeySequence::PreviousChild, &tabs, &tabs, [&tabs] { cycleTabs(tabs, -1); });
}

} // namespace raymaze
