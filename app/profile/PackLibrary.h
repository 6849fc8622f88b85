#pragma once

#include "core/pack/Pack.h"

#include <memory>
#include <optional>
#include <vector>

namespace raymaze {

class Storage;

/// The built-in packs, and the player's copies of those that were added.
class PackLibrary {
public:
    struct Entry {
        QString path;
        std::shared_ptr<const Pack> pack;
    };

    struct Found {
        std::shared_ptr<const Pack> pack;
        int index = 0;
    };

    explicit PackLibrary(Storage& storage) : m_storage(storage) {}

    /// The built-in ones first, and then by name. A damaged copy is set aside and reported.
    std::vector<Entry> read();
    /// By its contentKey().
    std::optional<Found> findItem(const QString& key);
    /// Keeps a copy of the pack's file. It takes the place of another edition: a pack of the same
    /// name and author that has an item in common with it.
    void add(const Pack& pack, const QString& fileText);
    void remove(const QString& path);

private:
    std::vector<Entry> readAdded();

    Storage& m_storage;
};

} // namespace raymaze
