#pragma once

#include "core/pack/Pack.h"

namespace raymaze {

inline constexpr const char* packFormat = "raymaze-pack";

/// Whether the text says that it is a pack.
bool hasPackFormat(const QString& text);
/// Whether an item that cannot be read has a maze, and no board.
bool isMeantAsMaze(const Unreadable& item);
bool namesRuleset(const Unreadable& item, const QString& key);

/// Also reads boards, one a line. An item or a ruleset that is at fault is kept as Unreadable.
/// `unnamedRules` serve for a board that names no rules.
Loaded<Pack> parsePackWith(const QString& text, const RulesChoice& unnamedRules);
inline Loaded<Pack> parsePack(const QString& text)
{
    return parsePackWith(text, {});
}

/// A list of boards that staysBoardList() is written as such.
QByteArray packFile(const Pack& pack);

} // namespace raymaze
