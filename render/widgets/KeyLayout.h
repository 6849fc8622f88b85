#pragma once

#include <Qt>

#include <optional>

class QKeyEvent;

namespace raymaze {

/// For a key in the four rows of digits and letters, what it would be on a US keyboard.
std::optional<Qt::Key> usKeyAt(const QKeyEvent& event);
/// This system's code for the place that a key has on a US keyboard.
std::optional<quint32> keyCodeOfUsKey(Qt::Key key);

/// A letter that is not Latin, such as a Cyrillic one.
constexpr bool isOtherScript(Qt::Key key)
{
    return key > Qt::Key_ydiaeresis && key < Qt::Key_Escape;
}

/// The Latin letter or the digit that is printed on the key too: a Cyrillic layout has no Latin
/// letters, and AZERTY has its digits only with Shift. Any other key is itself.
Qt::Key latinKeyOf(const QKeyEvent& event);

} // namespace raymaze
