#include "editor/maze/MazeDialogs.h"

#include "core/course/Course.h"
#include "core/wording/CourseWords.h"
#include "core/wording/SquareWords.h"
#include "editor/maze/MazeEdits.h"
#include "editor/page/FormDialog.h"
#include "render/widgets/Prompts.h"

#include <QComboBox>
#include <QSpinBox>

namespace raymaze {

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
