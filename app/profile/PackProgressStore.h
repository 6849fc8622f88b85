#pragma once

#include "core/pack/PackProgress.h"

namespace raymaze {

class Storage;

/// What the player has done in packs, on disk. Several running copies can share the file.
class PackProgressStore {
public:
    explicit PackProgressStore(Storage& storage);
    ~PackProgressStore();
    Q_DISABLE_COPY_MOVE(PackProgressStore)

    const PackProgress& current() const;
    /// Merges it in, along with what other copies have stored, and stores the result in the
    /// background.
    void add(PackProgress gained);
    /// Takes in what other copies have stored, at once.
    void synchronise();

private:
    Storage& m_storage;
    PackProgress m_progress;
};

} // namespace raymaze
