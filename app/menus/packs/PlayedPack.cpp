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
    Checked checked{.reports = checkItems(pack, reportProgress), .summary = PackSummary::of(pack)};
    if (!pack.pictures.isEmpty())
        checked.pictureKeys << picturesKey(pack);
    std::ranges::transform(pack.framedPictures(), std::back_inserter(checked.pictureKeys),
                           keyOfBytes);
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
    , m_pictures(TilePictures::ofPack(m_pack->pictures, m_consent))
{}

const Settings& PlayedPack::settings() const
{
    return m_profile.settings;
}

Difficulty PlayedPack::chosenDifficulty() const
{
    return m_profile.settings.difficulty();
}

QStringList PlayedPack::saveNamesOf(int index) const
{
    const QString& key = keyOf(index);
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
    int unfinished = 0;
    for (int index = 0; index < itemCount(); ++index) {
        if (!reportOf(index).isPlayable()) {
            states.push_back(State::Unplayable);
            continue;
        }
        if (finished.contains(m_checked.summary, index))
            states.push_back(State::Finished);
        else if (savedGameOf(index))
            states.push_back(State::Begun);
        else
            states.push_back(m_pack->inOrder && !isPreviousFinished &&
                                     unfinished >= m_pack->openAtOnce
                                 ? State::Locked
                                 : State::Open);
        isPreviousFinished = states.back() == State::Finished;
        unfinished += isPreviousFinished ? 0 : 1;
    }
    return states;
}

std::optional<PlayedPack::Result> PlayedPack::bestUnder(const PackItem& item, const QString& key,
                                                        int parBasis) const
{
    for (const bool isAssisted : {false, true}) {
        const auto best =
            m_profile.records.best(recordNameOfItem(item, key, chosenDifficulty(), isAssisted));
        if (!best)
            continue;
        Result result{item.maze() ? gameOf(item.maze()->mode) : Game::Uncanny, *best, isAssisted};
        if (item.maze() && !isAssisted && parBasis > 0)
            result.medal = Par(item.maze()->mode, parBasis).medalFor(*best);
        return result;
    }
    return std::nullopt;
}

std::optional<PlayedPack::Result> PlayedPack::bestOf(int index) const
{
    if (!reportOf(index).isPlayable())
        return std::nullopt;
    const PackItem& item = m_pack->items[index];
    std::optional<Result> best = bestUnder(item, keyOf(index), m_checked.parBases[index]);
    const auto& finished = m_profile.packProgress.value().finished;
    for (auto key = item.formerKeys.rbegin(); key != item.formerKeys.rend(); ++key) {
        const std::optional<Result> former =
            bestUnder(item, *key, finished.contains(*key) ? finished.at(*key).parBasis : 0);
        if (!best)
            best = former;
        else if (former && former->medal)
            best->medal = std::min(*former->medal, best->medal.value_or(*former->medal));
    }
    return best;
}

std::set<Square> PlayedPack::foundIn(int index) const
{
    std::set<Square> found;
    const auto& finished = m_profile.packProgress.value().finished;
    for (const QString& key : m_pack->items[index].formerKeys + QStringList{keyOf(index)}) {
        if (const auto item = finished.find(key); item != finished.end())
            found.insert(item->second.found.begin(), item->second.found.end());
    }
    return found;
}

int PlayedPack::leftToFind(int index) const
{
    const Maze* maze = m_pack->items[index].maze();
    if (!maze)
        return 0;
    const std::set<Square> found = foundIn(index);
    return int(std::ranges::count_if(maze->findThings(&ThingSpec::isToFind),
                                     [&found](Square square) { return !found.contains(square); }));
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
    context.place = {m_pack, index, m_source};
    if (const BoardDefinition* board = m_pack->items[index].board(); board && m_pack->isBuiltIn)
        context.builtInRules = board->rules;
    if (const Consent consent = context.scorekeeper->consentTo(pictureKeys().value(0));
        consent != m_consent) {
        m_consent = consent;
        m_pictures = TilePictures::ofPack(m_pack->pictures, consent);
    }
    context.pictures = m_pictures;
    return context;
}

OpenRequest PlayedPack::requestFor(int index) const
{
    const PackItem& item = m_pack->items[index];
    const QString& key = keyOf(index);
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
