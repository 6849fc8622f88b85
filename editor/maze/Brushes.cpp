#include "editor/maze/Brushes.h"

#include "core/uncanny/LogicMazes.h"
#include "core/uncanny/UncannyGame.h"
#include "core/wording/Samples.h"
#include "render/art/Painting.h"

#include <QBuffer>

namespace raymaze {
namespace {

/// Paints hills under a sky, which stand in for a picture until the author chooses one.
QByteArray placeholderPicture()
{
    QImage image(160, 120, QImage::Format_RGB32);
    image.fill(QColor(0xbf, 0xe2, 0xff));
    TexturePainter painter(image);
    painter.fillPath(polygonPath({{0, 100}, {30, 35}, {55, 75}, {72, 55}, {100, 100}}),
                     QColor(0x4c, 0x84, 0x5a));
    painter.end();
    QBuffer file;
    image.save(&file, "PNG");
    return file.data();
}

} // namespace

Thing newThing(ThingKind kind)
{
    Thing thing{kind};
    if (specOf(kind).hasPicture)
        thing.picture = placeholderPicture();
    if (specOf(kind).hasBoard) {
        const LogicCourse easiest;
        BoardDefinition board = generatedGame(easiest, 1).value().definition;
        board.rules = BuiltInPacks::translated(easiest.rules).choice();
        thing.board = std::make_shared<const BoardDefinition>(std::move(board));
    }
    return thing;
}

} // namespace raymaze
