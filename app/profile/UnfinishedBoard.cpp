#include "app/profile/UnfinishedBoard.h"

#include "app/storage/Storage.h"
#include "core/formats/UncannyGameFile.h"

namespace raymaze {
namespace {

bool differOnlyInTime(UncannyGame one, const UncannyGame& other)
{
    one.ticks = other.ticks;
    return one == other;
}

} // namespace

UnfinishedBoard::UnfinishedBoard(Storage& storage) : m_storage(storage)
{
    reload();
}

UnfinishedBoard::~UnfinishedBoard()
{
    m_storage.writeInBackground([this] {
        // Unless another copy has stored a board since, which is then the one played last.
        std::optional<UncannyGame> stored;
        if (m_unsaved && read(stored) && stored == m_foundByLastWrite)
            write(*m_unsaved);
    });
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
    m_lastWritten.reset();
    std::optional<UncannyGame> stored;
    if (!m_unsaved && read(stored))
        m_game = stored;
}

void UnfinishedBoard::keep(const UncannyGame& game)
{
    m_game = game.progress.isSolved ? std::nullopt : std::optional(game);
    ++m_writesQueued;
    m_storage.writeInBackground([this, game] {
        if (--m_writesQueued == 0)
            m_unsaved = write(game) ? std::nullopt : std::optional(game);
    });
}

bool UnfinishedBoard::write(const UncannyGame& game)
{
    std::optional<UncannyGame> stored;
    if (!read(stored))
        return false;
    m_foundByLastWrite = stored;
    const QString path = m_storage.unfinishedBoardPath();
    if (game.progress.isSolved)
        return !stored || stored->definition != game.definition || m_storage.remove(path);
    // A board on which only the clock runs must not replace one that another copy has played since.
    if (m_lastWritten && stored != m_lastWritten && differOnlyInTime(game, *m_lastWritten))
        return true;
    if (stored != game && !m_storage.write(path, uncannyGameFile(game)))
        return false;
    m_lastWritten = game;
    return true;
}

} // namespace raymaze
