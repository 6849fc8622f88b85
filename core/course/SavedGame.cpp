#include "core/course/SavedGame.h"

#include "core/course/ShareCode.h"
#include "core/pack/PackProgress.h"

namespace raymaze {

Course SavedMaze::course() const
{
    if (item.isEmpty())
        return courseOf(run);
    return customCourse(run.start, item);
}

int SavedGame::ticks() const
{
    return maze() ? int(maze()->run.commands.size()) : board()->game.ticks;
}

QString SavedGame::item() const
{
    return maze() ? maze()->item : board()->game.packItem;
}

bool SavedGame::isOfPack() const
{
    // A board from an earlier release names its item, but not its pack.
    return !item().isEmpty() && (board() || !pack.isEmpty());
}

QString saveName(const Course& course, const Run* rival)
{
    QStringList parts{gameNames.of(gameOf(course.mode))};
    if (specOf(course.mode).hasDifficulty)
        parts << difficultyNames.of(course.difficulty);
    if (const auto* custom = std::get_if<CustomMaze>(&course.source))
        parts << "maze" << custom->key;
    else
        parts << shareCode(course).value();
    if (rival)
        parts << "against" << QString::number(rival->commands.size());
    return parts.join(u'-');
}

QString saveName(const UncannyGame& game)
{
    QStringList parts{gameNames.of(Game::Uncanny)};
    if (!game.packItem.isEmpty())
        parts << "item" << game.packItem;
    else if (game.daily)
        parts << (game.logic ? "logic" : "daily") << game.daily->name();
    else
        parts << (game.isGuided ? "guided" : "board") << contentKey(game.definition);
    return parts.join(u'-');
}

QString startOfExpeditionSaveNames(Difficulty difficulty)
{
    // A code's first three digits give its kind, its source and its difficulty.
    const Course course = expeditionCourse(0, difficulty);
    return saveName(course).chopped(shareCode(course).value().size() - 3);
}

} // namespace raymaze
