#include "editor/maze/MazeDialogs.h"

#include "core/base/Background.h"
#include "core/course/Course.h"
#include "core/explore/ExploreLevels.h"
#include "core/maze/Generator.h"
#include "core/robots/RobotsLevels.h"
#include "core/wording/CourseWords.h"
#include "core/wording/SquareWords.h"
#include "editor/maze/MazeEdits.h"
#include "editor/page/FormDialog.h"
#include "render/widgets/ProgressDialog.h"
#include "render/widgets/Prompts.h"

#include <QComboBox>
#include <QSpinBox>
#include <QtConcurrentRun>

namespace raymaze {

MazeDialogs::Generator MazeDialogs::generatorOf(Mode mode)
{
    switch (mode) {
    case Mode::Explore: return {tr("&Doors"), 0, int(allKeyColours.size()), generateExploreMaze};
    case Mode::Robots: return {tr("&Robots"), 8, Maze::maxRobots, generateRobotsMaze};
    }
    return {};
}

QString MazeDialogs::shortfall(const std::optional<Maze>& maze, int count)
{
    if (!maze)
        return tr("A maze this small has no room for that many doors.");
    const int robots = int(maze->find(SquareKind::Robot).size());
    if (specOf(maze->mode).hasRobots && robots < count)
        return tr("This maze has room for only %n robot(s).", nullptr, robots);
    return {};
}

std::optional<Maze> MazeDialogs::generate(QWidget* parent, Mode mode)
{
    std::vector<Maze> mazes = generateSeveral(parent, mode, 1);
    return mazes.empty() ? std::nullopt : std::optional(std::move(mazes.front()));
}

std::vector<Maze> MazeDialogs::generateSeveral(QWidget* parent, Mode mode, int most)
{
    const Generator generator = generatorOf(mode);
    FormDialog dialog(parent, most > 1 ? tr("Generate mazes") : tr("Generate a maze"));
    const QSpinBox* number = most > 1 ? dialog.addNumber(tr("&How many"), 1, 1, most) : nullptr;
    const QSpinBox* cells = dialog.addNumber(tr("&Cells a side"), 12, minCellsASide, maxCellsASide);
    const QDoubleSpinBox* seed = dialog.addSeed(tr("&Seed"));
    const QSpinBox* count =
        dialog.addNumber(generator.countLabel, generator.usualCount, 0, generator.highestCount);

    while (dialog.exec() == QDialog::Accepted) {
        const int wanted = number ? number->value() : 1;
        QFuture<std::optional<Maze>> work = QtConcurrent::run(
            backgroundPool(), [generate = generator.generate, wanted, side = cells->value(),
                               first = Seed(seed->value()),
                               things = count->value()](QPromise<std::optional<Maze>>& promise) {
                const ProgressCallback reportProgress = reportTo(promise);
                for (int index = 0; index < wanted && mayGoOn(reportProgress, index, wanted);
                     ++index)
                    promise.addResult(generate(side, first + Seed(index), things));
            });
        if (!waitWithProgress(parent, tr("Generating…"), QFuture<void>(work)))
            break;

        std::vector<Maze> mazes;
        for (std::optional<Maze>& maze : work.results()) {
            if (const QString complaint = shortfall(maze, count->value()); !complaint.isEmpty()) {
                dialog.complain(complaint);
                break;
            }
            mazes.push_back(std::move(maze.value()));
        }
        if (std::ssize(mazes) == wanted)
            return mazes;
    }
    return {};
}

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
    for (const auto& [kind, count] : piecesLostByResizing(maze, wanted))
        lost << tr("%1 × %2").arg(count).arg(SquareWords::name(kind));
    if (!lost.isEmpty() &&
        !askQuestion(parent, tr("At this size, the maze would lose:") + "\n\n" + lost.join(u'\n'),
                     {tr("Resize")}))
        return std::nullopt;
    return wanted;
}

} // namespace raymaze
