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
    /// Returns "By" and the author, or an empty string if the pack names none.
    static QString byAuthor(const Pack& pack);
    static QString text(const Pack& pack);
    static QString ending(const Pack& pack);

    /// Returns an item's name, or else a title such as "Maze 3".
    static QString title(const Pack& pack, int index);
    /// Returns a title such as "3. Owls".
    static QString numberedTitle(const Pack& pack, int index);
    /// Names an item in a message, as in `item 3 "Owls"`.
    static QString label(const Pack& pack, int index);
    static QString text(const Pack& pack, int index);
    /// Names an item's game and size, and a board's rules.
    static QString kind(const PackItem& item, bool isBuiltIn = false);
    /// Gives the length of the shortest route and a board's grade, or an empty string if the item
    /// cannot be played.
    static QString length(const PackItem& item, const ItemReport& report);

    /// Describes an item's problems, errors first.
    static QStringList problems(const PackItem& item, const ItemReport& report);
    /// Describes the errors that belong to no item, apart from those of the pictures.
    static QStringList problems(const Pack& pack);
    /// Names a shared ruleset in front of one of its problems.
    static QString ofRuleset(const QString& key, const QString& problem);
    /// Formats an error as "error: place: cause".
    static QString describe(const FileError& error);

private:
    static QString translated(const Pack& pack, const QString& text);
};

} // namespace raymaze
