#include "app/profile/UnfinishedBoard.h"

#include "app/storage/Storage.h"
#include "core/formats/UncannyGameFile.h"

#include <QFile>

namespace raymaze {

UnfinishedBoard::UnfinishedBoard(Storage& storage) : m_storage(storage)
{
    reload();
}

bool UnfinishedBoard::read(std::optional<UncannyGame>& stored)
{
    return m_storage.load(m_storage.unfinishedBoardPath(), parseUncannyGame,
                          [&](const UncannyGame& game) { stored = game; });
}

void UnfinishedBoard::reload()
{
    std::optional<UncannyGame> stored;
    if (!m_isUnsaved && read(stored))
        m_game = stored;
}

void UnfinishedBoard::keep(const UncannyGame& game)
{
    m_game = game.progress.isSolved ? std::nullopt : std::optional(game);
    std::optional<UncannyGame> stored;
    m_isUnsaved = !read(stored);
    if (m_isUnsaved || stored == m_game)
        return;
    if (m_game)
        m_isUnsaved = !m_storage.write(m_storage.unfinishedBoardPath(), uncannyGameFile(game));
    else if (stored->definition == game.definition)
        m_isUnsaved = !m_storage.remove(m_storage.unfinishedBoardPath());
}

} // namespace raymaze
