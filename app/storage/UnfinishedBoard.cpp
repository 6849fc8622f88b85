#include "app/storage/UnfinishedBoard.h"

#include "app/storage/Storage.h"
#include "core/formats/UncannyGameFile.h"

#include <QFile>

namespace raymaze {

UnfinishedBoard::UnfinishedBoard(Storage& storage)
    : m_storage(storage)
    , m_mayWrite(storage.load(storage.unfinishedBoardPath(), parseUncannyGame,
                              [this](const UncannyGame& game) { m_game = game; }))
{}

void UnfinishedBoard::keep(const UncannyGame& game)
{
    const auto kept = game.progress.isSolved ? std::nullopt : std::optional(game);
    if (std::exchange(m_game, kept) == kept || !m_mayWrite)
        return;
    if (kept)
        m_storage.write(m_storage.unfinishedBoardPath(), uncannyGameFile(game));
    else
        QFile::remove(m_storage.unfinishedBoardPath());
}

} // namespace raymaze
