#include "core/formats/MazeFile.h"
#include "core/formats/TextFile.h"
#include "render/import/OpenedFile.h"
#include "tests/support/MazePictures.h"
#include "tests/support/Mazes.h"
#include "tests/support/Suite.h"

namespace raymaze::test {
namespace {

bool hasWallsOf(const ImportedMaze& imported, const Maze& drawn)
{
    const int inset = imported.inset();
    const Grid<SquareKind>& read = imported.maze.grid;
    if (read.width() != drawn.grid.width() + 2 * inset ||
        read.height() != drawn.grid.height() + 2 * inset)
        return false;
    for (const Square square : drawn.grid.squares()) {
        if ((drawn.at(square) == SquareKind::Wall) !=
            (read[{square.x + inset, square.y + inset}] == SquareKind::Wall))
            return false;
    }
    return true;
}

/// `narrowest` and `widest` bound a passage, in the pixels of the file.
MazePicture randomPicture(Random& random, double narrowest, double widest, double steepest)
{
    const auto oneIn = [&random](int count) { return random.below(count) == 0; };
    MazePicture picture{generateTree(
        {5 + random.below(18), 5 + random.below(14), random.next(), Algorithm::Wilson})};
    if (oneIn(2))
        picture.cutGaps();
    picture.passage = 6 + random.below(14);
    picture.wall =
        oneIn(2) ? picture.passage : 1 + picture.passage / 8 + random.below(picture.passage / 4);
    picture.margin = random.below(20);
    picture.scale = random.within(narrowest, widest) / picture.passage;
    picture.tilt = oneIn(2) ? random.within(-steepest, steepest) : 0;
    picture.jpegQuality = oneIn(2) ? 50 + random.below(45) : 0;
    picture.hasFrame = oneIn(4);
    picture.hasTitle = oneIn(4);
    picture.hasMarks = oneIn(4);
    if (oneIn(5))
        picture.solution = QColor(40, 90, 240);
    else if (oneIn(5))
        picture.ink = QColor(20, 40, 170);
    if (picture.ink == Qt::black && oneIn(4))
        std::swap(picture.ink, picture.paper);
    return picture;
}

QString faultOf(const MazePicture& picture, const QByteArray& file, bool mustBeRead)
{
    const Loaded<ImportedMaze> imported = importMaze(file);
    if (!imported)
        return mustBeRead ? "refused" : QString();
    if (!hasWallsOf(*imported, picture.maze))
        return !imported->isInDoubt() ? "wrong in silence" : mustBeRead ? "wrong" : QString();
    return {};
}

} // namespace

class PictureImportTest : public QObject {
    Q_OBJECT

private slots:
    void changedPicturesComeBackOrSayThatTheyDoNot_data()
    {
        QTest::addColumn<double>("narrowest");
        QTest::addColumn<double>("widest");
        QTest::addColumn<double>("steepest");
        QTest::addColumn<bool>("mustBeRead");
        QTest::newRow("small") << 4.0 << 7.0 << 5.0 << true;
        QTest::newRow("large") << 7.0 << 24.0 << 5.0 << true;
        QTest::newRow("too small") << 1.0 << 4.0 << 5.0 << false;
        QTest::newRow("too steep") << 3.0 << 12.0 << 40.0 << false;
    }

    void changedPicturesComeBackOrSayThatTheyDoNot()
    {
        QFETCH(double, narrowest);
        QFETCH(double, widest);
        QFETCH(double, steepest);
        QFETCH(bool, mustBeRead);
        for (Seed seed = 0; seed < 60; ++seed) {
            Random random(RandomStream::Decoration, seed);
            const MazePicture picture = randomPicture(random, narrowest, widest, steepest);
            // JPEG can wipe out a wall beside a colour, or one that is thinner than a pixel.
            const bool isSmeared = picture.jpegQuality > 0 && picture.passage * picture.scale < 7;
            const QString fault = faultOf(picture, picture.file(), mustBeRead && !isSmeared);
            QVERIFY2(fault.isEmpty(), qPrintable(QString("Seed %1 is %2.").arg(seed).arg(fault)));
        }
    }

    void squaresOfOnePixelAreRead()
    {
        for (Seed seed = 0; seed < 60; ++seed) {
            MazePicture picture{.maze = generateTree({3 + int(seed % 9), 3 + int(seed % 7), seed,
                                                      Algorithm::Wilson}),
                                .wall = 1 + int(seed % 4 == 0),
                                .margin = int(seed % 3)};
            picture.passage = picture.wall + int(seed % 5 == 0);
            picture.cutGaps();
            QCOMPARE(faultOf(picture, picture.file(), true), QString());
        }
    }

    void photographsAreRead()
    {
        for (Seed seed = 0; seed < 8; ++seed) {
            Random random(RandomStream::Decoration, seed);
            MazePicture page{.maze = generateTree({12 + random.below(14), 10 + random.below(8),
                                                   seed, Algorithm::Wilson}),
                             .wall = 4,
                             .passage = 30,
                             .margin = 40,
                             .ink = QColor(48, 46, 50),
                             .paper = QColor(226, 220, 204),
                             .solution = seed % 2 == 0 ? QColor(120, 120, 124) : QColor(),
                             .hasTitle = true};
            page.hasFrame = seed % 3 == 0;
            page.cutGaps();
            const QImage photograph = page.photographed({1400, 1050}, random);
            QCOMPARE(faultOf(page, fileOf(photograph, "JPG", 80), true), QString());
        }
    }

    void aSharpShadowIsNoWall()
    {
        Random random(RandomStream::Decoration, 1);
        const MazePicture page{.maze = generateTree({20, 15, 1, Algorithm::Wilson}),
                               .wall = 4,
                               .passage = 30,
                               .margin = 40};
        QImage photograph = page.photographed({1600, 1200}, random);
        QLinearGradient hand(700, 600, 730, 620);
        hand.setStops({{0, QColor(0, 0, 0, 130)}, {1, QColor(0, 0, 0, 0)}});
        QPainter(&photograph).fillRect(photograph.rect(), hand);
        QCOMPARE(faultOf(page, fileOf(photograph, "JPG", 80), true), QString());
    }

    void roomsInSolidRockAreRead()
    {
        for (Seed seed = 0; seed < 20; ++seed) {
            Random random(RandomStream::Decoration, seed);
            MazePicture picture{.maze = {Grid<SquareKind>(36, 24, SquareKind::Wall)}, .margin = 0};
            picture.wall = picture.passage = seed % 2 == 0 ? 1 : 8;
            // Rooms hang from one long corridor.
            for (int x = 2; x < 34; ++x)
                picture.maze.grid[{x, 11}] = SquareKind::Floor;
            for (int left = 2; left < 28; left += 9) {
                const QRect room(left, 2 + 14 * random.below(2), 3 + random.below(5),
                                 3 + random.below(4));
                for (const Square square : picture.maze.grid.squares()) {
                    if (room.contains(square.x, square.y) ||
                        (square.x == left + 1 && (square.y - 11) * (square.y - room.top()) <= 0))
                        picture.maze.grid[square] = SquareKind::Floor;
                }
            }
            QCOMPARE(faultOf(picture, picture.file(), true), QString());
        }
    }

    void anOuterWallMayHaveAnotherColour()
    {
        const MazePicture picture{generateTree({10, 8, 4, Algorithm::Wilson})};
        QImage drawing = picture.drawn();
        QPainter painter(&drawing);
        painter.setPen(QPen(Qt::blue, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(QRectF(drawing.rect()).marginsRemoved(QMarginsF() + (picture.margin + 1)));
        painter.end();
        QCOMPARE(faultOf(picture, fileOf(drawing, "PNG"), true), QString());
    }

    void whiteWallsMayStandOnNothing()
    {
        const MazePicture picture{generateTree({10, 8, 4, Algorithm::Wilson})};
        QImage drawing(picture.drawn().size(), QImage::Format_ARGB32);
        drawing.fill(Qt::white);
        QImage walls = picture.drawn();
        walls.invertPixels();
        drawing.setAlphaChannel(walls);
        QCOMPARE(faultOf(picture, fileOf(drawing, "PNG"), true), QString());
    }

    void marksAreStartAndExit()
    {
        const MazePicture picture{.maze = generateTree({13, 8, 5, Algorithm::Wilson}),
                                  .hasMarks = true,
                                  .tilt = 3,
                                  .jpegQuality = 80};
        QCOMPARE(rowsFromGrid(importMaze(picture.file())->maze.grid),
                 rowsFromGrid(picture.maze.grid));
    }

    void cornersPickOneMazeOfTwo()
    {
        const auto [wide, narrow, page] = TwoMazes();
        const QList<QPointF> roughly{{287, 9}, {387, 7}, {385, 155}, {289, 153}};
        QVERIFY(hasWallsOf(*importMaze(fileOf(page, "PNG"), {.corners = roughly}), narrow.maze));
    }

    void eachPromisedFormatIsRead()
    {
        const MazePicture picture{generateTree({9, 7, 3, Algorithm::Wilson})};
        for (const char* format : {"PNG", "JPG", "BMP", "XPM", "WEBP"})
            QVERIFY2(faultOf(picture, fileOf(picture.drawn(), format), true).isEmpty(), format);
        QVERIFY(importMaze(*readFile(TEST_DATA "/foreign/thin-walls.gif")));
    }
};

RAYMAZE_TEST(PictureImportTest)

} // namespace raymaze::test

#include "PictureImportTest.moc"
