#pragma once

#include "core/pack/ItemReport.h"

#include <QCoreApplication>

namespace raymaze {

/// How packs and their items are named, and what is wrong with them. All of it is plain text of a
/// bounded length.
class PackWords {
    Q_DECLARE_TR_FUNCTIONS(PackWords)

public:
    static QString title(const Pack& pack);
    /// Empty if the pack names no author.
    static QString byAuthor(const Pack& pack);
    static QString text(const Pack& pack);

    /// Its name, or else such as "Maze 3".
    static QString title(const Pack& pack, int index);
    /// As in "3. Owls".
    static QString numberedTitle(const Pack& pack, int index);
    /// For a message, as in `item 3 "Owls"`.
    static QString label(const Pack& pack, int index);
    static QString text(const Pack& pack, int index);
    /// The game and the size, and a board's rules.
    static QString kind(const PackItem& item, bool isBuiltIn = false);
    /// Empty if the item cannot be played.
    static QString length(const PackItem& item, const ItemReport& report);

    /// Errors first.
    static QStringList problems(const PackItem& item, const ItemReport& report);
    /// The errors that belong to no item, apart from those of the pictures.
    static QStringList problems(const Pack& pack);
    /// "error: place: cause"
    static QString describe(const FileError& error);

private:
    static QString translated(const Pack& pack, const QString& text);
};

} // namespace raymaze
