#include "app/platform/PhysicalKeys.h"

#include <QKeyEvent>

#include <string_view>

namespace raymaze {

Qt::Key keyPosition(const QKeyEvent& event)
{
#ifdef Q_OS_MACOS
    // By virtual key code. Code 0 is a real key, which an event made by a program has too.
    constexpr std::string_view layout = "ASDFHGZXCV BQWERYT            ]OU[IP LJ'K;\\,/NM.";
    const bool isNative = event.nativeVirtualKey() != 0 || event.nativeModifiers() != 0;
    const std::size_t index = isNative ? event.nativeVirtualKey() : layout.size();
#else
    // By PC scan code. X11 and Wayland add 8 to it.
    constexpr std::string_view layout = "QWERTYUIOP[]  ASDFGHJKL;'` \\ZXCVBNM,./";
#ifdef Q_OS_WIN
    constexpr quint32 codeOfQ = 16;
#else
    constexpr quint32 codeOfQ = 24;
#endif
    const std::size_t index = event.nativeScanCode() - codeOfQ;
#endif
    const bool isListed = index < layout.size() && layout[index] != ' ';
    return Qt::Key(isListed ? layout[index] : event.key());
}

} // namespace raymaze
