#include "core/wording/ImportWords.h"

#include "core/wording/FileErrorWords.h"

namespace raymaze {

QString ImportWords::notice(const std::vector<Assumption>& assumptions)
{
    QStringList sentences{tr("Imported.")};
    std::vector<Assumption> cautionsFirst = assumptions;
    std::ranges::stable_sort(cautionsFirst, std::greater(), &Assumption::isCaution);
    for (const Assumption& assumption : cautionsFirst)
        sentences << describe(assumption);
    return sentences.join(u' ');
}

QString ImportWords::describe(const Assumption& assumption)
{
    using enum Assumption::Kind;
    const QString detail = FileErrorWords::excerpt(assumption.detail);
    const bool isOne = !assumption.detail.trimmed().contains(u' ');
    switch (assumption.kind) {
    case LayerRead: return tr("The layer \"%1\" is read.").arg(detail);
    case SymbolsAreWall:
        return (isOne ? tr("%1 is read as wall.") : tr("These are read as wall: %1")).arg(detail);
    case BorderIsWall: return tr("%1 is read as wall, because it fills the border.").arg(detail);
    case SymbolsAreFloor:
        return (isOne ? tr("%1 is read as floor.") : tr("These are read as floor: %1")).arg(detail);
    case SymbolsAreStartAndExit:
        return tr("%1 is the start, and %2 the exit.")
            .arg(detail.section(u' ', 0, 0), detail.section(u' ', 1));
    case DarkIsWall: return tr("Dark is read as wall.");
    case LightIsWall: return tr("Light is read as wall.");
    case ColourIsWall: return tr("The colour of most lines is read as wall.");
    case ColoursAreMarks: return tr("A green mark is the start, and a red one the exit.");
    case LineIsFloor: return tr("What is drawn in the passages is read as floor.");
    case Traced: return tr("No square grid was found, so the picture is traced.");
    case SquaresInDoubt:
        return tr("%n square(s) in doubt: the picture is not clear there.", nullptr,
                  detail.toInt());
    case GridInDoubt: return tr("The grid is in doubt: the picture could also show another maze.");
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
           "*.lay *.tmx *.tmj *.png *.gif *.bmp *.jpg *.jpeg *.webp *.svg);;" +
           tr("All files") + " (*)";
}

} // namespace raymaze
