#include "app/system/desktop/PhysicalKeys.h"

#include "render/widgets/Keys.h"

#include <QGuiApplication>
#include <QKeyEvent>

#include <map>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace raymaze {
namespace {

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
    const std::optional<Qt::Key> position = usKeyAt(event);
    if (position && !event.modifiers())
        symbolsSeen()[*position] = Qt::Key(event.key());
    return position.value_or(Qt::Key(event.key()));
}

Qt::Key symbolAt(Qt::Key position)
{
    const std::optional<quint32> keyCode = keyCodeOfUsKey(position);
    if (!keyCode)
        return position;
    if (const char32_t character = characterOf(*keyCode))
        return Qt::Key(QChar::toUpper(character));
    const auto seen = symbolsSeen().find(position);
    return seen != symbolsSeen().end() ? seen->second : position;
}

} // namespace raymaze
