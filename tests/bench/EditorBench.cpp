#include "core/explore/ExploreLevels.h"
#include "editor/maze/MazeEdits.h"
#include "editor/maze/MazeTools.h"
#include "tests/bench/Bench.h"

#include <QCoreApplication>

namespace raymaze::bench {
namespace {

constexpr int editsTimed = 12;

/// From a click of the pencil until the problem list is up to date, in mazes with three doors.
/// Each edit has its own maze, because the work depends on where the keys lie.
std::function<void()> editsIn(int cellsASide)
{
    std::vector<std::shared_ptr<MazeDocument>> documents;
    documents.reserve(editsTimed);
    for (Seed seed = 0; seed < editsTimed; ++seed)
        documents.push_back(
            std::make_shared<MazeDocument>(generateExploreMaze(cellsASide, seed, 3).value()));
    return [documents] {
        for (const auto& document : documents) {
            MazeTools tools(*document);
            tools.press({2, 2}, document->value().isWall({2, 2}));
            while (!document->analysis())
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
