#pragma once

#include "core/base/FileError.h"
#include "core/maze/Maze.h"
#include "core/uncanny/Definitions.h"

#include <QJsonValue>
#include <QList>
#include <QStringList>

#include <map>
#include <memory>
#include <variant>
#include <vector>

namespace raymaze {

/// A part of a pack that could not be read. It is kept as it was written, so saving loses nothing.
struct Unreadable {
    QJsonValue source;
    FileError error;

    bool operator==(const Unreadable& other) const { return source == other.source; }
};

using ItemContent = std::variant<Maze, BoardDefinition, Unreadable>;

/// One maze or board of a pack. Copies share its content, which never changes.
struct PackItem {
    /// Makes an item, and moves the content's name to it.
    static PackItem of(ItemContent content);

    const Maze* maze() const { return std::get_if<Maze>(content.get()); }
    const BoardDefinition* board() const { return std::get_if<BoardDefinition>(content.get()); }
    const Unreadable* unreadable() const { return std::get_if<Unreadable>(content.get()); }
    /// Returns the item's own name, or else that of its content.
    QString nameInUse() const;
    void rename(const QString& newName);
    /// Returns the content under the item's name, for playing or saving it by itself.
    ItemContent namedContent() const;

    bool operator==(const PackItem& other) const;

    QString name;
    QString text;
    std::shared_ptr<const ItemContent> content;
    /// The key of the pack's ruleset of which the board holds a copy. Empty if there is none.
    QString sharedRules;
    /// The keys that the item had in earlier editions. It inherits their progress and medals.
    QStringList formerKeys;
    /// Tells the items apart while they are edited. It is not stored.
    int id = 0;
};

/// Says which pack a file holds, and which edition of it.
struct PackIdentity {
    static constexpr int lastEdition = 999'999'999;

    /// Empty until the pack is first saved, and in files of version 1.
    QString id;
    int edition = 0;

    bool operator==(const PackIdentity&) const = default;
};

/// An ordered collection of mazes and boards, with the rulesets and pictures that they share.
struct Pack {
    static constexpr int mostItems = 500;
    static constexpr int largestPictureSide = 1024;

    /// Returns a shared ruleset in the form that a board holds.
    RulesChoice sharedChoice(const QString& key, int ruleseed = plainRuleseed) const;
    /// Checks whether a board, or a lock of a maze, has a shared ruleset.
    bool usesRuleset(const PackItem& item, const QString& key) const;
    /// Stores a shared ruleset, and updates the boards and locks that use it.
    void setRuleset(const QString& key, const RulesDefinition& definition);
    /// Adds a shared ruleset under a new key, and returns that key.
    QString addRuleset(const RulesDefinition& definition);
    /// Returns the key of the shared ruleset that these rules are a copy of, or an empty string.
    QString keyOfRules(const RulesChoice& rules) const;
    /// Adds an item. If it is a board with its own ruleset, that becomes a shared one.
    void append(PackItem item);

    /// Lists the cover and the pictures that hang in the mazes.
    QList<QByteArray> framedPictures() const;

    bool operator==(const Pack&) const = default;

    QString name;
    QString author;
    QString text;
    /// The text that follows the last item.
    QString ending;
    bool inOrder = false;
    /// How many unfinished items of a pack in order are open at a time.
    int openAtOnce = 1;
    std::map<QString, RulesDefinition> rulesets;
    std::map<QString, Unreadable> unreadableRulesets;
    std::vector<PackItem> items;
    /// Either empty, or a PNG or JPEG file for each digit.
    QList<QByteArray> pictures;
    /// A PNG or JPEG file for the list of packs. It may be empty.
    QByteArray cover;

    /// It was read from a file of boards, one a line. Such a file may exceed mostItems.
    bool isBoardList = false;
    /// It comes with the program, so its texts have translations.
    bool isBuiltIn = false;
    PackIdentity identity;
};

/// What a list of packs needs in order to show a pack and to tell it from others.
struct PackSummary {
    static PackSummary of(const Pack& pack);
    /// `keys` are the pack's itemKeys(), for a caller who has them already.
    static PackSummary of(const Pack& pack, const QStringList& keys);

    /// Finds the item that has a key, or had it formerly. Returns -1 if there is none.
    qsizetype indexOf(const QString& key) const;
    /// Checks whether this may replace the other unasked: it is a later edition with every item.
    bool supersedes(const PackSummary& other) const;
    /// Checks whether a player could take the two for the same pack.
    bool resembles(const PackSummary& other) const;
    /// Counts the other's items that this pack neither has nor had formerly. An unreadable item
    /// always counts.
    int countMissingFrom(const PackSummary& other) const;

    bool operator==(const PackSummary&) const = default;

    QString name;
    QString author;
    PackIdentity identity;
    /// The pack's itemKeys().
    QStringList items;
    /// For each key that an item had formerly, the key that it has now.
    std::multimap<QString, QString> successors;
    /// The cover, or a smaller copy of it, and the keyOfBytes() of the original.
    QByteArray cover;
    QString coverKey;
};

} // namespace raymaze
