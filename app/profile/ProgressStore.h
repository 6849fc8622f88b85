#pragma once

#include "core/course/PlayerProgress.h"

namespace raymaze {

class Storage;

/// The player's progress, on disk. Several running copies can share the file.
class ProgressStore {
public:
    /// Also takes over the progress that the first release kept among the settings.
    explicit ProgressStore(Storage& storage);

    const PlayerProgress& current() const { return m_progress; }
    /// Merges it in, along with what other copies have stored, and stores the result.
    void add(const PlayerProgress& gained);

private:
    Storage& m_storage;
    PlayerProgress m_progress;
};

} // namespace raymaze
