#pragma once

#include <QtGlobal>

#include <qnamespace.h>

class QKeyEvent;

namespace raymaze {

/// For a key in the four rows of digits and letters, what it would be on a US keyboard.
/// Any other key is itself.
Qt::Key keyPosition(const QKeyEvent& event);

/// What the key in that position is in the player's layout. X11 and Windows can be asked.
/// Elsewhere it is known once keyPosition() has seen the key pressed.
Qt::Key symbolAt(Qt::Key position);

/// The character of a key in the current layout, or 0. Defined only in a build with XInput2.
char32_t x11CharacterOf(quint32 keyCode);

} // namespace raymaze
