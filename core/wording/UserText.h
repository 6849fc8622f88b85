#pragma once

#include <QString>

namespace raymaze {

/// The most characters that the editor takes for a name. A file may hold a longer one.
inline constexpr int longestName = 80;

QString withoutDirectionControls(QString text);

/// A user's text that is to stand in a line of ours. Neither its control characters nor a script
/// that is read from the right can turn the words around it.
QString isolated(const QString& text);

/// A name from a file, isolated, on one line and cut short after longestName characters.
QString shortName(const QString& name);
/// The most characters that are shown of a pack's or an item's text.
inline constexpr int longestText = 2000;

/// Such a text with its line breaks, cut short after longestText characters.
QString shortText(const QString& text);

/// Lets a label or a page wrap inside long words, where it would otherwise grow as wide as they
/// are.
QString breakable(const QString& text);

} // namespace raymaze
