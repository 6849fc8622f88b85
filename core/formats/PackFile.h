#pragma once

#include "core/pack/Pack.h"

namespace raymaze {

inline constexpr const char* packFormat = "raymaze-pack";

/// Checks whether a text's "format" field says that it is a pack.
bool hasPackFormat(const QString& text);
/// Checks whether an unreadable item has a "maze" field, and no "board" field.
bool isMeantAsMaze(const Unreadable& item);
bool namesRuleset(const Unreadable& item, const QString& key);

/// Reads a pack, or a list of boards. A faulty item or ruleset is kept as Unreadable.
/// `unnamedRules` serve for a board that names no rules.
Loaded<Pack> parsePackWith(const QString& text, const RulesChoice& unnamedRules);
inline Loaded<Pack> parsePack(const QString& text)
{
    return parsePackWith(text, {});
}

/// Writes a pack, or a list of boards if staysBoardList() holds.
QByteArray packFile(const Pack& pack);

} // namespace raymaze
