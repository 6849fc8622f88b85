#include "app/system/desktop/Desktop.h"
#include "app/system/desktop/PhysicalKeys.h"

#include <QGuiApplication>

#include <X11/XKBlib.h>
#include <X11/Xlib.h>

namespace raymaze {

char32_t x11CharacterOf(quint32 keyCode)
{
    Display* display = qGuiApp->nativeInterface<QNativeInterface::QX11Application>()->display();
    XkbStateRec state{};
    // The layout is fetched each time, because Qt takes the events that would tell Xlib of a new
    // one.
    XkbDescPtr layout = display ? XkbGetMap(display, XkbAllClientInfoMask, XkbUseCoreKbd) : nullptr;
    if (!layout)
        return 0;
    XkbGetState(display, XkbUseCoreKbd, &state);
    KeySym symbol = 0;
    XkbTranslateKeyCode(layout, KeyCode(keyCode), XkbBuildCoreState(0, state.group), nullptr,
                        &symbol);
    XkbFreeKeyboard(layout, 0, True);
    // A key symbol up to 0xff is its own Latin-1 character.
    return symbol <= 0xff ? char32_t(symbol) : 0;
}

void resetX11ScreenSaver()
{
    Display* display = qGuiApp->nativeInterface<QNativeInterface::QX11Application>()->display();
    XResetScreenSaver(display);
    XFlush(display);
}

} // namespace raymaze
