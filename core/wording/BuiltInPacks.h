#pragma once

#include <QStringList>

namespace raymaze {

/// The packs that come with the program.
class BuiltInPacks {
public:
    static QStringList paths();
    /// One of their names or texts, in the current language.
    static QString translated(const QString& text);
};

} // namespace raymaze
