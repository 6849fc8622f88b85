#pragma once

#include "core/pack/Pack.h"

#include <QStringList>

namespace raymaze {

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
