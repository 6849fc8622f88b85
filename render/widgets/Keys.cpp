#include "render/widgets/Keys.h"

#include <QKeyEvent>
#include <QOperatingSystemVersion>

#include <string_view>

namespace raymaze {
namespace {

#ifdef Q_OS_MACOS
// The keys of a US keyboard, by virtual key code.
constexpr std::string_view usLayout = "ASDFHGZXCV BQWERYT123465=97-80]OU[IP LJ'K;\\,/NM.";
constexpr quint32 firstKeyCode = 0;
#else
// The keys of a US keyboard, by PC scan code. X11 and Wayland add 8 to the code.
constexpr std::string_view usLayout = "1234567890-=  QWERTYUIOP[]  ASDFGHJKL;'` \\ZXCVBNM,./";
#ifdef Q_OS_WIN
constexpr quint32 firstKeyCode = 2;
#else
constexpr quint32 firstKeyCode = 10;
#endif
#endif

} // namespace

std::optional<Qt::Key> usKeyAt(const QKeyEvent& event)
{
#ifdef Q_OS_MACOS
    // Code 0 is a real key, but a synthetic event has that code too.
    const bool isNative = event.nativeVirtualKey() != 0 || event.nativeModifiers() != 0;
    const std::size_t index = isNative ? event.nativeVirtualKey() : usLayout.size();
#else
    const std::size_t index = event.nativeScanCode() - firstKeyCode;
#endif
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

Shortcuts::Shortcuts(QKeySequence::StandardKey standard) : keys(QKeySequence::keyBindings(standard))
{
    constexpr bool isMac = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::MacOS;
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

} // namespace raymaze
