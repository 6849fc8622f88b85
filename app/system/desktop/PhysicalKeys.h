#pragma once

#include <QtGlobal>

#include <qnamespace.h>

class QKeyEvent;

namespace raymaze {

/// Returns what the pressed key would be on a US keyboard, if it lies in the four rows of digits
/// and letters. Any other key is returned as it is.
Qt::Key keyPosition(const QKeyEvent& event);

/// Returns what the key in that US position is in the player's layout. X11 and Windows can be
/// asked. Elsewhere it is known only once keyPosition() has seen the key pressed.
Qt::Key symbolAt(Qt::Key position);

/// Returns a key's character in the current layout, or 0. Defined only in a build with XInput2.
char32_t x11CharacterOf(quint32 keyCode);

} // namespace raymaze
