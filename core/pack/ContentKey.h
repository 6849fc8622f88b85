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
QString picturesKey(const Pack& pack);
QString keyOfBytes(const QByteArray& bytes);

} // namespace raymaze
