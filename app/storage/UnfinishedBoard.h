#pragma once

#include "core/uncanny/Documents.h"

namespace raymaze {

class Storage;

/// The one Uncanny board that is kept from one start to the next.
class UnfinishedBoard {
public:
    explicit UnfinishedBoard(Storage& storage);

    const std::optional<UncannyGame>& game() const { return m_game; }

    /// A solved game is forgotten instead.
    void keep(const UncannyGame& game);

private:
    Storage& m_storage;
    std::optional<UncannyGame> m_game;
    bool m_mayWrite;
};

} // namespace raymaze
