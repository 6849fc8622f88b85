#include "app/profile/UnfinishedBoard.h"

#include "app/storage/Storage.h"
#include "core/formats/UncannyGameFile.h"

namespace raymaze {

UnfinishedBoard::UnfinishedBoard(Storage& storage) : m_storage(storage)
{
    reload();
}

UnfinishedBoard::~UnfinishedBoard()
{
    m_storage.finishWriting();
}

bool UnfinishedBoard::read(std::optional<UncannyGame>& stored)
{
    return m_storage.load(m_storage.unfinishedBoardPath(), parseUncannyGame,
                          [&](const UncannyGame& game) { stored = game; });
}

void UnfinishedBoard::reload()
{
    m_storage.finishWriting();
    std::optional<UncannyGame> stored;
    if (!m_isUnsaved && read(stored))
        m_game = stored;
}

void UnfinishedBoard::keep(const UncannyGame& game)
{
    m_game = game.progress.isSolved ? std::nullopt : std::optional(game);
    m_storage.writeInBackground([this, game] { m_isUnsaved = !write(game); });
}

bool UnfinishedBoard::write(const UncannyGame& game)
{
    std::optional<UncannyGame> stored;
    if (!read(stored))
        return false;
    const QString path = m_storage.unfinishedBoardPath();
    if (!game.progress.isSolved)
        return stored == game || m_storage.write(path, uncannyGameFile(game));
    return !stored || stored->definition != game.definition || m_storage.remove(path);
}

} // namespace raymaze
