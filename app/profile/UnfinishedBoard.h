#pragma once

#include "core/uncanny/UncannyGame.h"

#include <atomic>

namespace raymaze {

class Storage;

/// The one Uncanny board that is kept from one start to the next.
class UnfinishedBoard {
public:
    explicit UnfinishedBoard(Storage& storage);
    /// Tries once more to store what could not be stored before.
    ~UnfinishedBoard();
    Q_DISABLE_COPY_MOVE(UnfinishedBoard)

    const std::optional<UncannyGame>& game() const { return m_game; }

    /// Takes in what another running copy has stored.
    void reload();
    /// The file is written in the background. A solved game is forgotten instead.
    void keep(const UncannyGame& game);

private:
    /// Returns whether the file may be replaced.
    bool read(std::optional<UncannyGame>& stored);
    /// Returns whether the file is up to date.
    bool write(const UncannyGame& game);

    Storage& m_storage;
    std::optional<UncannyGame> m_game;
    /// A queued write gives way to a later one.
    std::atomic<int> m_writesQueued = 0;
    std::optional<UncannyGame> m_lastWritten;
    std::optional<UncannyGame> m_foundByLastWrite;
    /// What the last write should have stored, if it failed.
    std::optional<UncannyGame> m_unsaved;
};

} // namespace raymaze
