#include "app/platform/PhysicalKeys.h"

#include <QGuiApplication>
#include <QKeyEvent>

#include <map>
#include <string_view>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace raymaze {
namespace {

#ifdef Q_OS_MACOS
// By virtual key code.
constexpr std::string_view usLayout = "ASDFHGZXCV BQWERYT123465=97-80]OU[IP LJ'K;\\,/NM.";
constexpr quint32 firstKeyCode = 0;
#else
// By PC scan code. X11 and Wayland add 8 to it.
constexpr std::string_view usLayout = "1234567890-=  QWERTYUIOP[]  ASDFGHJKL;'` \\ZXCVBNM,./";
#ifdef Q_OS_WIN
constexpr quint32 firstKeyCode = 2;
#else
constexpr quint32 firstKeyCode = 10;
#endif
#endif

std::map<Qt::Key, Qt::Key>& symbolsSeen()
{
    static std::map<Qt::Key, Qt::Key> symbols;
    return symbols;
}

char32_t characterOf([[maybe_unused]] quint32 keyCode)
{
#ifdef Q_OS_WIN
    return LOWORD(MapVirtualKeyW(MapVirtualKeyW(keyCode, MAPVK_VSC_TO_VK), MAPVK_VK_TO_CHAR));
#elif defined(RAYMAZE_HAS_XINPUT2)
    return QGuiApplication::platformName() == "xcb" ? x11CharacterOf(keyCode) : 0;
#else
    return 0;
#endif
}

} // namespace

Qt::Key keyPosition(const QKeyEvent& event)
{
#ifdef Q_OS_MACOS
    // Code 0 is a real key, which an event made by a program has too.
    const bool isNative = event.nativeVirtualKey() != 0 || event.nativeModifiers() != 0;
    const std::size_t index = isNative ? event.nativeVirtualKey() : usLayout.size();
#else
    const std::size_t index = event.nativeScanCode() - firstKeyCode;
#endif
    if (index >= usLayout.size() || usLayout[index] == ' ')
        return Qt::Key(event.key());
    const auto position = Qt::Key(usLayout[index]);
    if (!event.modifiers())
        symbolsSeen()[position] = Qt::Key(event.key());
    return position;
}

Qt::Key symbolAt(Qt::Key position)
{
    const bool isPrintable = position > Qt::Key_Space && position <= Qt::Key_AsciiTilde;
    const std::size_t index = isPrintable ? usLayout.find(char(position)) : usLayout.npos;
    if (index == usLayout.npos)
        return position;
    if (const char32_t character = characterOf(firstKeyCode + quint32(index)))
        return Qt::Key(QChar::toUpper(character));
    const auto seen = symbolsSeen().find(position);
    return seen != symbolsSeen().end() ? seen->second : position;
}

} // namespace raymaze
