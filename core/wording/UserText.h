#pragma once

#include <QString>

namespace raymaze {

/// The most characters that the editor takes for a name. A file may hold a longer one.
inline constexpr int longestName = 80;

QString withoutDirectionControls(QString text);

/// Prepares a user's text for use inside a line of ours, so that neither its control characters nor
/// a right-to-left script can reorder the words around it.
QString isolated(const QString& text);

/// Prepares a name from a file for display: isolated, on one line, and cut at longestName.
QString shortName(const QString& name);
/// The most characters that are shown of a pack's or an item's text.
inline constexpr int longestText = 2000;

/// Prepares such a text for display: it keeps its line breaks, and is cut at longestText.
QString shortText(const QString& text);

/// Lets a label or a page wrap inside long words, where it would otherwise grow as wide as they
/// are.
QString breakable(const QString& text, int longestWhole = 12);

} // namespace raymaze
