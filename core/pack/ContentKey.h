#pragma once

#include "core/pack/Pack.h"

namespace raymaze {

// Records and progress are stored under these keys, so they must never change. A key covers what
// the player has to do, and no name, text or place.

QString contentKey(const Maze& maze);
/// Two boards have the same key if they play alike, however their rules are written. Empty if the
/// board lacks its start or goal, or its rules have a mistake.
QString contentKey(const BoardDefinition& definition);
/// Empty for what could not be read.
QString contentKey(const ItemContent& content);
/// For each item, its contentKey(). Two items are two items, so the second that has the same
/// content gets "-2" after its key, and so on.
QStringList itemKeys(const Pack& pack);
/// Whether a text has the form of such a key.
bool isItemKey(const QString& text);
QString picturesKey(const Pack& pack);
QString keyOfBytes(const QByteArray& bytes);

} // namespace raymaze
