#pragma once

#include "core/base/Square.h"

#include <QKeySequence>
#include <QOperatingSystemVersion>
#include <QWidget>

#include <optional>

class QKeyEvent;
class QTabBar;

namespace raymaze {

/// A constant, and no macro, so that every compiler reads what is meant for a Mac.
inline constexpr bool isMac =
    QOperatingSystemVersion::currentType() == QOperatingSystemVersion::MacOS;

/// Returns the key that a US keyboard has in the same place, within the rows of digits and letters.
std::optional<Qt::Key> usKeyAt(const QKeyEvent& event);
/// Returns this system's code for the place that a key has on a US keyboard.
std::optional<quint32> keyCodeOfUsKey(Qt::Key key);

/// Returns whether a key is a letter that is not Latin, such as a Cyrillic one.
constexpr bool isOtherScript(Qt::Key key)
{
    return key > Qt::Key_ydiaeresis && key < Qt::Key_Escape;
}

/// Returns the Latin letter or the digit that is also printed on the key: a Cyrillic layout has no
/// Latin letters, and AZERTY has its digits only with Shift. Any other key is returned as it is.
Qt::Key latinKeyOf(const QKeyEvent& event);

/// Returns what a Mac gets in place of a shortcut, which is the same unless macOS has a use for it.
QKeySequence insteadOnMac(const QKeySequence& keys);
/// Returns a menu item's text with a hint after it. A Mac would make a shortcut of what follows a
/// tab, and so gets brackets.
QString menuTextWithHint(const QString& text, const QString& hint);

/// The keys of one command. Its menu shows the first.
struct Shortcuts {
    Shortcuts() = default;
    Shortcuts(std::initializer_list<QKeySequence> sequences) : keys(sequences) {}

    Shortcuts(const QString& text) : keys{isMac ? insteadOnMac(text) : text} {}
    Shortcuts(Qt::Key key) : keys{QKeySequence(key)} {}
    /// Takes every key that the system has for it, where a QKeySequence would keep only one.
    Shortcuts(QKeySequence::StandardKey standard);

    QList<QKeySequence> keys;
};

/// Moves the focus as Tab does, among a container's widgets. Qt 6.4's own Tab also stops at each
/// widget that has a focus proxy, which sends the focus back to where it was.
void tabWithin(const QWidget& container, bool isForward);

/// Selects the next tab or the previous one, and wraps round at the ends.
void cycleTabs(QTabBar& tabs, int step);
/// Makes the system's keys for that work in the whole window. Qt's own handling of them ends at a
/// control that takes typing, such as a drop-down list.
void addShortcutsToCycle(QTabBar& tabs);

constexpr std::optional<Direction> directionOfArrow(int key)
{
    switch (key) {
    case Qt::Key_Right: return Direction::East;
    case Qt::Key_Down: return Direction::South;
    case Qt::Key_Left: return Direction::West;
    case Qt::Key_Up: return Direction::North;
    default: return std::nullopt;
    }
}

} // namespace raymaze
