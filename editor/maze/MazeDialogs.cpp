#include "editor/maze/MazeDialogs.h"

#include "core/base/Background.h"
#include "core/course/Course.h"
#include "core/course/ModeMazes.h"
#include "core/puzzle/PuzzleFigures.h"
#include "core/wording/CourseWords.h"
#include "core/wording/PuzzleWords.h"
#include "core/wording/ThingWords.h"
#include "editor/maze/GenerateDialog.h"
#include "editor/maze/MazeEdits.h"
#include "editor/maze/MazeRegions.h"
#include "render/widgets/Prompts.h"

#include <QComboBox>
#include <QMessageBox>
#include <QSpinBox>
#include <QtConcurrentRun>

namespace raymaze {

namespace {

MazeRecipe firstRecipe(Mode mode)
{
    return {mode, {12, 12, 1}, 0, specOf(mode).hasRobots ? 8 : 0};
}

Layout layoutToFill(const QRegion& region, const QRect& frame)
{
    return {.cellsWide = frame.width() / squaresPerCell,
            .cellsHigh = frame.height() / squaresPerCell,
            .seed = 1,
            .shape = shapeOf(region, frame)};
}

std::optional<Maze> firstOf(std::vector<Maze> made)
{
    return made.empty() ? std::nullopt : std::optional(std::move(made.front()));
}

} // namespace

std::optional<Maze> MazeDialogs::builtInLevel(QWidget* parent, Mode mode)
{
    const QStringList withDifficulty{tr("%1, easy"), tr("%1, normal"), tr("%1, hard")};
    std::vector<std::pair<Mode, Difficulty>> games;
    QStringList names;
    for (const Mode offered : allModes) {
        const QString name = CourseWords::gameName(gameOf(offered));
        if (!specOf(offered).hasDifficulty) {
            games.emplace_back(offered, Difficulty::Normal);
            names << name;
            continue;
        }
        for (const Difficulty difficulty : allDifficulties) {
            games.emplace_back(offered, difficulty);
            names << withDifficulty[int(difficulty)].arg(name);
        }
    }

    FormDialog dialog(parent, tr("Start from a level"));
    const QSpinBox* level = dialog.addNumber(tr("&Level"), 1, 1, Level::last);
    QComboBox* game = dialog.addChoice(tr("&Game"), names);
    game->setCurrentIndex(
        int(std::ranges::find(games, std::pair(mode, Difficulty::Normal)) - games.begin()));
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    const auto [chosenMode, difficulty] = games[game->currentIndex()];
    return *mazeOf({chosenMode, Level{level->value()}, difficulty});
}

std::optional<QSize> MazeDialogs::size(QWidget* parent, const Maze& maze)
{
    const QSize current = areaOf(maze).size();
    FormDialog dialog(parent, tr("Resize"));
    const QSpinBox* width =
        dialog.addNumber(tr("&Width in squares"), current.width(), 3, Maze::maxSide);
    const QSpinBox* height =
        dialog.addNumber(tr("&Height in squares"), current.height(), 3, Maze::maxSide);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;

    const QSize wanted(width->value(), height->value());
    QStringList lost;
    std::map<QString, int> counts;
    for (const Square square : lostByResizing(maze, wanted))
        ++counts[ThingWords::name(maze.contentsOf(square))];
    for (const auto& [name, count] : counts)
        lost << tr("%1 × %2").arg(count).arg(name);
    if (!lost.isEmpty() &&
        !askQuestion(parent, tr("At this size, the maze would lose:") + "\n\n" + lost.join(u'\n'),
                     {tr("Resize")}))
        return std::nullopt;
    return wanted;
}

std::vector<Maze> MazeDialogs::generate(QWidget* parent, Mode mode, int most)
{

    return GenerateDialog(parent, most > 1 ? tr("Generate mazes") : tr("Generate a maze"),
                          {firstRecipe(mode)}, most)
        .run();
}

std::optional<Maze> MazeDialogs::generateInPlaceOf(QWidget* parent,
                                                   const std::shared_ptr<const Maze>& old)
{
    MazeRecipe recipe = firstRecipe(old->mode);
    // The frame is the whole maze, so that the outline stays where it was drawn.
    const QRect frame = frameOf(*old, areaOf(*old));
    if (const QRegion outline = drawnOutline(*old);
        !outline.isEmpty() &&
        std::min(frame.width(), frame.height()) > minCellsASide * squaresPerCell)
        recipe.layout = layoutToFill(outline, frame);
    return firstOf(GenerateDialog(parent, tr("Generate a maze"), {recipe}, 1).run());
}

std::optional<Maze> MazeDialogs::carve(QWidget* parent, std::shared_ptr<const Maze> maze,
                                       const QRegion& region)
{
    const MazeRecipe recipe{.layout = layoutToFill(region, frameOf(*maze, region))};
    return firstOf(
        GenerateDialog(parent, tr("Generate inside the selection"),
                       {.recipe = recipe, .surroundings = std::move(maze), .region = region}, 1)
            .run());
}

void MazeDialogs::showPuzzleFigures(QWidget* parent, const std::shared_ptr<const Maze>& maze)
{
    const auto lines =
        runWithProgress(parent, tr("Trying the maze without each piece…"),
                        [maze](const ProgressCallback& reportProgress) {
                            const std::optional<PuzzleFigures> figures =
                                PuzzleFigures::of(*maze, reportProgress);
                            return figures ? PuzzleWords::figures(*maze, *figures)
                                           : QStringList{tr("The figures need one start, and a "
                                                            "route to the exit without a secret.")};
                        });
    if (!lines)
        return;
    QMessageBox& box = showWarning(parent, lines->join(u'\n'));
    box.setIcon(QMessageBox::NoIcon);
    box.setWindowTitle(tr("Puzzle figures"));
}

} // namespace raymaze
