#include "core/wording/ImportWords.h"

namespace raymaze {

QString ImportWords::describe(Assumption assumption)
{
    using enum Assumption;
    switch (assumption) {
    case OnesAreWalls: return tr("1 is read as wall.");
    case ZerosAreWalls: return tr("0 is read as wall, because it fills the border.");
    case DarkIsWall: return tr("Dark is read as wall.");
    case Swapped: return tr("Wall and floor are swapped.");
    case FirstStartKept: return tr("Of several starts, the first is kept.");
    case NearestExitKept: return tr("Of several exits, the nearest is kept.");
    case GapsAreStartAndExit:
        return tr("The two gaps in the outer wall are the start and the exit.");
    case StartInFirstSquare: return tr("The start is put on the first open square.");
    case ExitFarthest: return tr("The exit is put as far from the start as possible.");
    case WallAdded: return tr("A wall is added all round.");
    }
    return {};
}

QString ImportWords::fileFilter()
{
    return tr("Raymaze files, mazes and pictures") +
           " (*.raymaze *.uncanny *.raypack *.ruleseed *.rayrun *.json *.txt *.csv *.map *.cub "
           "*.png *.gif *.bmp *.jpg *.jpeg);;" +
           tr("All files") + " (*)";
}

} // namespace raymaze
