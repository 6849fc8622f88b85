#include "core/explore/ExploreLevels.h"
#include "editor/maze/MazeEdits.h"
#include "editor/maze/MazeTools.h"
#include "tests/bench/Bench.h"

#include <QCoreApplication>

namespace raymaze::bench {
namespace {

constexpr int editsTimed = 8;

/// From a click of the pencil until the problem list is up to date, in a maze with three doors.
std::function<void()> editsIn(int cellsASide)
{
    const auto draft = std::make_shared<MazeDraft>(generateExploreMaze(cellsASide, 1, 3).value());
    return [draft] {
        MazeTools tools(*draft);
        for (int edit = 0; edit < editsTimed; ++edit) {
            tools.press({2, 2}, draft->value().isWall({2, 2}));
            tools.release();
            while (!draft->analysis())
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
    };
}

} // namespace

void benchEditor(Figures& figures)
{
    auto ms = race(
        figures,
        {{"edit_26_ms", "An edit with its validation, 26x26 cells", editsTimed, editsIn(26)},
         {"edit_260_ms", "An edit with its validation, 260x260 cells", editsTimed, editsIn(260)}});
    figures[figures.size() - 2].goal = "under 4";
    figures.push_back({"edit_scaling", "260x260 / 26x26, for 100 times the area",
                       ms["edit_260_ms"] / ms["edit_26_ms"], "at most 100"});
}

} // namespace raymaze::bench
