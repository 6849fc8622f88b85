#pragma once

#include "core/pack/PackProgress.h"

namespace raymaze {

class Storage;

/// What the player has done in packs, on disk. Several running copies can share the file.
class PackProgressStore {
public:
    explicit PackProgressStore(Storage& storage);

    const PackProgress& current() const { return m_progress; }
    /// Merges it in, along with what other copies have stored, and stores the result.
    void add(PackProgress gained);
    void synchronise() { add({}); }

private:
    Storage& m_storage;
    PackProgress m_progress;
};

} // namespace raymaze
