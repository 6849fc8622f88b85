#include "app/menus/packs/PlayedPack.h"

#include "app/games/common/Scorekeeper.h"
#include "app/profile/progress/Profile.h"
#include "core/pack/PackProgress.h"
#include "core/wording/PackWords.h"
#include "core/wording/Samples.h"

namespace raymaze {

PlayedPack::Checked PlayedPack::Checked::of(const Pack& pack,
                                            const ProgressCallback& reportProgress)
{
    Checked checked{.reports = checkItems(pack, reportProgress),
                    .keys = itemKeys(pack),
                    .picturesKey = raymaze::picturesKey(pack)};
    for (std::size_t index = 0; index < checked.reports.size(); ++index) {
        const PackItem& item = pack.items[index];
        checked.parBases.push_back(
            item.maze() && checked.reports[index].isPlayable() ? Par::basisOf(*item.maze()) : 0);
    }
    return checked;
}

PlayedPack::PlayedPack(const PackRequest& request, Checked checked, Profile& profile,
                       PlayContext context)
    : m_pack(request.pack)
    , m_checked(std::move(checked))
    , m_profile(profile)
    , m_context(std::move(context))
    , m_source(request.source)
    , m_pictures(
          TilePictures::ofPack(m_pack->pictures, request.arePicturesAgreed || arePicturesAgreed()))
{}

Difficulty PlayedPack::chosenDifficulty() const
{
    return m_profile.settings.difficulty();
}

QStringList PlayedPack::saveNamesOf(int index) const
{
    const QString& key = m_checked.keys[index];
    const Maze* maze = m_pack->items[index].maze();
    if (!maze)
        return {saveName(UncannyGame{.packItem = key})};
    QStringList names{saveName({maze->mode, CustomMaze{.key = key}, chosenDifficulty()})};
    for (const Difficulty difficulty : allDifficulties)
        names << saveName({maze->mode, CustomMaze{.key = key}, difficulty});
    names.removeDuplicates();
    return names;
}

std::shared_ptr<const SavedGame> PlayedPack::savedGameOf(int index) const
{
    for (const QString& name : saveNamesOf(index)) {
        if (std::shared_ptr<const SavedGame> saved = m_context.scorekeeper->savedGame(name))
            return saved;
    }
    return nullptr;
}

std::vector<PlayedPack::State> PlayedPack::states() const
{
    std::vector<State> states;
    const FinishedItems finished(m_profile);
    bool isPreviousFinished = true;
    for (int index = 0; index < itemCount(); ++index) {
        if (!reportOf(index).isPlayable()) {
            states.push_back(State::Unplayable);
            continue;
        }
        if (finished.contains(m_checked.keys[index]))
            states.push_back(State::Finished);
        else if (savedGameOf(index))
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
    for (const bool isAssisted : {false, true}) {
        const auto best = m_profile.records.best(
            recordNameOfItem(item, m_checked.keys[index], chosenDifficulty(), isAssisted));
        if (!best)
            continue;
        Result result{item.maze() ? gameOf(item.maze()->mode) : Game::Uncanny, *best, isAssisted};
        if (item.maze() && !isAssisted)
            result.medal = Par(item.maze()->mode, m_checked.parBases[index]).medalFor(*best);
        return result;
    }
    return std::nullopt;
}

PackDestination PlayedPack::destinationAfter(int index)
{
    while (++index < itemCount()) {
        if (reportOf(index).isPlayable())
            return {shared_from_this(), PackDestination::Kind::Item, index};
    }
    return {shared_from_this(), PackDestination::Kind::Ending};
}

PlayContext PlayedPack::contextOf(int index)
{
    PlayContext context = m_context.chosenFrom(
        PackDestination{shared_from_this(), PackDestination::Kind::List, index});
    context.next = destinationAfter(index);
    context.place = {m_pack, index, m_pictures, m_source};
    return context;
}

bool PlayedPack::arePicturesAgreed() const
{
    return m_profile.packProgress.value().agreedPictures.contains(m_checked.picturesKey);
}

void PlayedPack::agreeToPictures()
{
    m_profile.packProgress.add({.agreedPictures = {m_checked.picturesKey}});
    m_pictures = TilePictures::ofPack(m_pack->pictures, true);
}

OpenRequest PlayedPack::requestFor(int index) const
{
    const PackItem& item = m_pack->items[index];
    const QString& key = m_checked.keys[index];
    if (item.maze()) {
        auto maze = std::make_shared<Maze>(*item.maze());
        maze->name = PackWords::title(*m_pack, index);
        const std::shared_ptr<const SavedGame> saved = savedGameOf(index);
        return Course{maze->mode, CustomMaze{maze, key},
                      saved && saved->maze() ? saved->maze()->run.start.difficulty
                                             : chosenDifficulty()};
    }

    UncannyGame game{.definition = *item.board(), .packItem = key};
    game.definition.name = PackWords::title(*m_pack, index);
    if (m_pack->isBuiltIn)
        game.definition.rules = BuiltInPacks::translated(game.definition.rules);
    return game;
}

} // namespace raymaze
