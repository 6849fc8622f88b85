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
    /// The content's name becomes the item's.
    static PackItem of(ItemContent content);

    const Maze* maze() const { return std::get_if<Maze>(content.get()); }
    const BoardDefinition* board() const { return std::get_if<BoardDefinition>(content.get()); }
    const Unreadable* unreadable() const { return std::get_if<Unreadable>(content.get()); }
    /// Its own name, or else that of its content.
    QString nameInUse() const;
    void rename(const QString& newName);
    /// The content under that name, as it is played or saved by itself.
    ItemContent namedContent() const;

    bool operator==(const PackItem& other) const;

    QString name;
    QString text;
    std::shared_ptr<const ItemContent> content;
    /// The key of the pack's ruleset of which the board holds a copy. Empty if there is none.
    QString sharedRules;
    /// Tells the items apart while they are edited. It is not stored.
    int id = 0;
};

/// Which pack a file holds, and which state of it.
struct PackIdentity {
    static constexpr int lastEdition = 999'999'999;

    /// Empty until the pack is first saved, and in files of version 1.
    QString id;
    int edition = 0;

    bool operator==(const PackIdentity&) const = default;
};

/// Mazes and boards, in order.
struct Pack {
    static constexpr int mostItems = 500;
    static constexpr int largestPictureSide = 1024;

    /// A shared ruleset as a board holds it.
    RulesChoice sharedChoice(const QString& key, int ruleseed = plainRuleseed) const;
    /// Changes the boards that use it too.
    void setRuleset(const QString& key, const RulesDefinition& definition);
    /// Returns its key.
    QString addRuleset(const RulesDefinition& definition);
    /// The key of the shared ruleset that these rules are a copy of, or else nothing.
    QString keyOfRules(const RulesChoice& rules) const;
    /// A board's own rules become shared ones.
    void append(PackItem item);

    bool operator==(const Pack&) const = default;

    QString name;
    QString author;
    QString text;
    bool inOrder = false;
    std::map<QString, RulesDefinition> rulesets;
    std::map<QString, Unreadable> unreadableRulesets;
    std::vector<PackItem> items;
    /// None, or a PNG or JPEG file for each digit.
    QList<QByteArray> pictures;

    /// It was read from a file of boards, one a line. Such a file may exceed mostItems.
    bool isBoardList = false;
    /// It comes with the program, so its texts have translations.
    bool isBuiltIn = false;
    PackIdentity identity;
};

/// What a list of packs needs to know of one, and what tells it from another.
struct PackSummary {
    static PackSummary of(const Pack& pack);

    /// Whether it may take the other's place without a question: it is a later edition, and keeps
    /// every item.
    bool supersedes(const PackSummary& other) const;
    /// Whether a player could take the two for the same pack.
    bool resembles(const PackSummary& other) const;
    /// How many of the other's items it lacks. One that cannot be read always counts.
    int countMissingFrom(const PackSummary& other) const;

    bool operator==(const PackSummary&) const = default;

    QString name;
    QString author;
    PackIdentity identity;
    /// As itemKeys() gives them.
    QStringList items;
};

} // namespace raymaze
