#include "app/packs/PlayedPack.h"

#include "app/profile/FinishedItems.h"
#include "app/profile/Profile.h"
#include "core/pack/ContentKey.h"
#include "core/wording/BuiltInPacks.h"
#include "core/wording/PackWords.h"

#include <algorithm>

namespace raymaze {

PlayedPack::Checked PlayedPack::Checked::of(const Pack& pack,
                                            const ProgressCallback& reportProgress)
{
    Checked checked{.reports = checkItems(pack, reportProgress),
                    .picturesKey = raymaze::picturesKey(pack)};
    for (std::size_t index = 0; index < checked.reports.size(); ++index) {
        const PackItem& item = pack.items[index];
        checked.keys.push_back(contentKey(*item.content));
        checked.parBases.push_back(
            item.maze() && checked.reports[index].isPlayable() ? Par::basisOf(*item.maze()) : 0);
    }
    return checked;
}

PlayedPack::PlayedPack(const PackRequest& request, Checked checked, Profile& profile,
                       bool isPlaytest)
    : m_pack(request.pack)
    , m_checked(std::move(checked))
    , m_profile(profile)
    , m_isPlaytest(isPlaytest)
    , m_offeredBy(request.offeredBy)
    , m_pictures(
          TilePictures::ofPack(m_pack->pictures, request.arePicturesAgreed || arePicturesAgreed()))
{}

const UncannyGame* PlayedPack::begunGame(int index) const
{
    const std::optional<UncannyGame>& game = m_profile.unfinishedBoard.game();
    return !m_isPlaytest && game && game->packItem == m_checked.keys[index] ? &*game : nullptr;
}

std::vector<PlayedPack::State> PlayedPack::states() const
{
    std::vector<State> states;
    bool isPreviousFinished = true;
    for (int index = 0; index < itemCount(); ++index) {
        if (!reportOf(index).isPlayable()) {
            states.push_back(State::Unplayable);
            continue;
        }
        if (hasFinishedItem(m_profile, m_pack->items[index], m_checked.keys[index]))
            states.push_back(State::Finished);
        else if (begunGame(index))
            states.push_back(State::Begun);
        else
            states.push_back(m_pack->inOrder && !isPreviousFinished ? State::Locked : State::Open);
        isPreviousFinished = states.back() == State::Finished;
    }
    return states;
}

std::optional<PlayedPack::Result> PlayedPack::bestOf(int index) const
{
    if (!reportOf(index).isPlayable())
        return std::nullopt;
    const PackItem& item = m_pack->items[index];
    const auto difficulty = m_profile.settings.choice<Difficulty>(Setting::Difficulty);
    for (const bool isAssisted : {false, true}) {
        const auto best = m_profile.records.best(
            recordNameOfItem(item, m_checked.keys[index], difficulty, isAssisted));
        if (!best)
            continue;
        Result result{item.maze() ? gameOf(item.maze()->mode) : Game::Uncanny, *best, isAssisted};
        if (item.maze() && !isAssisted)
            result.medal = Par(item.maze()->mode, m_checked.parBases[index]).medalFor(*best);
        return result;
    }
    return std::nullopt;
}

std::optional<int> PlayedPack::itemAfter(int index) const
{
    while (++index < itemCount()) {
        if (reportOf(index).isPlayable())
            return index;
    }
    return std::nullopt;
}

bool PlayedPack::arePicturesAgreed() const
{
    return m_profile.packProgress.current().agreedPictures.contains(m_checked.picturesKey);
}

void PlayedPack::agreeToPictures()
{
    m_profile.packProgress.add({.agreedPictures = {m_checked.picturesKey}});
    m_pictures = TilePictures::ofPack(m_pack->pictures, true);
}

OpenRequest PlayedPack::requestFor(int index) const
{
    const PackItem& item = m_pack->items[index];
    const QString key = m_isPlaytest ? QString() : m_checked.keys[index];
    if (item.maze()) {
        auto maze = std::make_shared<Maze>(*item.maze());
        maze->name = PackWords::title(*m_pack, index);
        return Course{maze->mode, CustomMaze{maze, key}};
    }
    if (const UncannyGame* game = begunGame(index))
        return *game;
    UncannyGame game{.definition = *item.board(), .packItem = key};
    game.definition.name = PackWords::title(*m_pack, index);
    if (m_pack->isBuiltIn)
        game.definition.rules = BuiltInPacks::translated(game.definition.rules);
    return game;
}

} // namespace raymaze
