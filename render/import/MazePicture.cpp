#include "render/import/MazePicture.h"

#include "render/art/PictureLimit.h"
#include "render/import/PictureGrid.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>

#include <numeric>
#include <span>

namespace raymaze {

namespace {

/// What is transparent counts as white paper.
QImage inGreys(const QImage& picture)
{
    if (!picture.hasAlphaChannel())
        return picture.convertToFormat(QImage::Format_Grayscale8);
    QImage paper(picture.size(), QImage::Format_RGB32);
    paper.fill(Qt::white);
    QPainter(&paper).drawImage(paper.rect(), picture);
    return paper.convertToFormat(QImage::Format_Grayscale8);
}

/// Nothing, if the picture is not mostly of two tones.
std::optional<Ink> inkOf(const QImage& greys, Polarity polarity)
{
    std::array<qint64, 256> counts{};
    for (int y = 0; y < greys.height(); ++y) {
        for (const uchar grey : std::span(greys.constScanLine(y), greys.width()))
            ++counts[grey];
    }
    const auto isUsed = [](qint64 count) { return count > 0; };
    const int darkest = int(std::ranges::find_if(counts, isUsed) - counts.begin());
    const int lightest =
        int(counts.rend() - std::find_if(counts.rbegin(), counts.rend(), isUsed)) - 1;
    const int third = (lightest - darkest) / 3;
    const qint64 between = std::accumulate(counts.begin() + darkest + third,
                                           counts.begin() + lightest - third + 1, qint64(0));
    if (4 * between > qint64(greys.width()) * greys.height())
        return std::nullopt;
    return Ink{greys, (darkest + lightest + 1) / 2, polarity == Polarity::Swapped};
}

} // namespace

Loaded<Sketch> sketchFromPicture(const QByteArray& bytes, Polarity polarity)
{
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer);
    // A vector drawing has no pixels of its own, and its reader aborts in a program without fonts.
    if (!reader.canRead() || reader.format().startsWith("svg"))
        return FileError{FileError::Cause::NoKnownForm};
    if (const auto fault = faultOfPictureSize(reader.size(), maxMazePictureSide))
        return *fault;
    const QImage picture = reader.read();
    if (picture.isNull())
        return FileError{FileError::Cause::CannotRead, {}, reader.errorString()};
    const std::optional<Ink> ink = inkOf(inGreys(picture), polarity);
    if (!ink)
        return FileError{FileError::Cause::NoKnownForm};

    const PictureGrid places = findGrid(*ink);
    Loaded<Sketch> sketch = blankSketch(std::ssize(places.columns), std::ssize(places.rows));
    if (!sketch)
        return sketch;
    for (const Square square : sketch->maze.grid.squares()) {
        if (ink->isAt(places.columns[square.x], places.rows[square.y]))
            sketch->maze.grid[square] = SquareKind::Wall;
    }
    sketch->assumptions = {polarity == Polarity::Swapped ? Assumption::Swapped
                                                         : Assumption::DarkIsWall};
    return sketch;
}

} // namespace raymaze
