#include "editor/maze/MazeDialogs.h"

#include "core/course/Course.h"
#include "core/explore/ExploreLevels.h"
#include "core/maze/Generator.h"
#include "core/robots/RobotsLevels.h"
#include "editor/page/FormDialog.h"
#include "render/widgets/ProgressDialog.h"

#include <QComboBox>
#include <QSpinBox>

namespace raymaze {

std::optional<Maze> MazeDialogs::generate(QWidget* parent, Mode mode)
{
    FormDialog dialog(parent, tr("Generate a maze"));
    const QSpinBox* cells = dialog.addNumber(tr("&Cells a side"), 12, minCellsASide, maxCellsASide);
    const QDoubleSpinBox* seed = dialog.addSeed(tr("&Seed"));
    const QSpinBox* count = mode == Mode::Explore
                                ? dialog.addNumber(tr("&Doors"), 0, 0, int(allKeyColours.size()))
                                : dialog.addNumber(tr("&Robots"), 8, 0, Maze::maxRobots);
    while (dialog.exec() == QDialog::Accepted) {
        const auto generated = waitFor(
            parent, tr("Generating…"),
            [mode, side = cells->value(), from = Seed(seed->value()), many = count->value()] {
                return mode == Mode::Robots ? generateRobotsMaze(side, from, many)
                                            : generateExploreMaze(side, from, many);
            });
        if (!generated)
            break;
        if (!*generated)
            dialog.complain(tr("A maze this small has no room for that many doors."));
        else if (const int robots = int((*generated)->find(SquareKind::Robot).size());
                 mode == Mode::Robots && robots < count->value())
            dialog.complain(tr("This maze has room for only %n robot(s).", nullptr, robots));
        else
            return *generated;
    }
    return std::nullopt;
}

std::optional<Maze> MazeDialogs::builtInLevel(QWidget* parent, Mode mode)
{
    FormDialog dialog(parent, tr("Start from a level"));
    const QSpinBox* level = dialog.addNumber(tr("&Level"), 1, 1, Level::last);
    QComboBox* game = dialog.addChoice(
        tr("&Game"), {tr("Explore"), tr("Robots, easy"), tr("Robots, normal"), tr("Robots, hard")});
    game->setCurrentIndex(mode == Mode::Robots ? 2 : 0);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return game->currentIndex() == 0
               ? exploreLevel(level->value())
               : robotsLevel(level->value(), Difficulty(game->currentIndex() - 1));
}

std::optional<QSize> MazeDialogs::size(QWidget* parent, QSize current)
{
    FormDialog dialog(parent, tr("Resize"));
    const QSpinBox* width =
        dialog.addNumber(tr("&Width in squares"), current.width(), 3, Maze::maxSide);
    const QSpinBox* height =
        dialog.addNumber(tr("&Height in squares"), current.height(), 3, Maze::maxSide);
    return dialog.exec() == QDialog::Accepted
               ? std::optional(QSize(width->value(), height->value()))
               : std::nullopt;
}

} // namespace raymaze
