#include "tests/support/Pictures.h"

#include "core/world/Rooms.h"
#include "render/art/FaceArt.h"
#include "render/cpu/CpuRenderer.h"
#include "render/scenery/GalleryScene.h"
#include "tests/support/AtlasPicture.h"
#include "tests/support/Boards.h"
#include "tests/support/Suite.h"

namespace raymaze::test {

class PicturesTest : public QObject {
    Q_OBJECT

private slots:
    void theThresholdBlursFromItsDigitUp_data()
    {
        QTest::addColumn<int>("threshold");
        QTest::addColumn<int>("sharpCount");
        for (const auto& [threshold, sharp] :
             {std::pair(-1, 10), {0, 10}, {1, 1}, {5, 5}, {9, 9}, {10, 10}, {11, 10}})
            QTest::addRow("%d", threshold) << threshold << sharp;
    }

    void theThresholdBlursFromItsDigitUp()
    {
        QFETCH(int, threshold);
        QFETCH(int, sharpCount);
        const BoardDefinition document = sampleBoard();
        const Puzzle puzzle(document.board, document.rules.inForce());
        const Rooms rooms(puzzle, {}, Direction::North);
        const Scene scene = galleryScene(puzzle.board, *rooms.world().maze,
                                         *TilePictures::builtIn(), {threshold}, false);

        for (int digit = 0; digit < digitCount; ++digit) {
            QCOMPARE(PicturePolicy{threshold}.showingOf(digit),
                     digit < sharpCount ? Showing::Sharp : Showing::Blurred);
            QCOMPARE((PicturePolicy{threshold, true}.showingOf(digit)), Showing::NumberOnly);

            // The pictures come last.
            const QImage wall =
                textureOf(*scene.textures,
                          MaterialId(scene.textures->materialsAt(0, 0) - digitCount + digit));
            QCOMPARE(showingIn(wall.copy(113, 87, 286, 286), digit),
                     PicturePolicy{threshold}.showingOf(digit));
        }
    }

    void eachRoomIsHungWithItsOwnPictureAndDoorwaysLookAlike()
    {
        const BoardDefinition document = sampleBoard();
        const Puzzle puzzle(document.board, document.rules.inForce());
        const Scene scene =
            galleryScene(puzzle.board, *Rooms(puzzle, {}, Direction::North).world().maze,
                         *TilePictures::builtIn(), {}, false);
        const Block& firstDoorway = scene.blocks[{4, 2}];
        for (const Square tile : puzzle.board.tiles()) {
            const Square middle = Rooms::middleOf(tile);
            QCOMPARE(
                scene.blocks[(Square{middle.x - 1, middle.y - 2})].faces[int(Direction::South)],
                scene.textures->materialsAt(0, 0) - digitCount + puzzle.board.at(tile));
            if (tile.x + 1 < puzzle.board.size) {
                const Block& doorway = scene.blocks[{middle.x + 2, middle.y}];
                QCOMPARE(std::tie(doorway.shape, doorway.floor, doorway.ceiling),
                         std::tie(firstDoorway.shape, firstDoorway.floor, firstDoorway.ceiling));
            }
        }
    }

    void anyTwoDifferInGreyAtFortyEightPixels()
    {
        for (int first = 0; first < digitCount; ++first) {
            for (int second = 0; second < first; ++second)
                QVERIFY(greyDifference(tilePicture(first, Showing::Sharp),
                                       tilePicture(second, Showing::Sharp)) > 20);
        }
    }

    void blurringLeavesNoDetailBesideTheDigit()
    {
        const auto steepestBesideDigit = [](const QImage& picture) {
            int steepest = 0;
            for (const Square place : SquareRange(140, picture.height() - 4))
                steepest =
                    std::max(steepest, std::abs(qGray(picture.pixel(place.x, place.y)) -
                                                qGray(picture.pixel(place.x + 4, place.y + 4))));
            return steepest;
        };
        for (int digit = 0; digit < digitCount; ++digit) {
            QVERIFY(steepestBesideDigit(tilePicture(digit, Showing::Blurred)) < 8);
            QVERIFY(steepestBesideDigit(paintFace(digit)) > 12);
        }
    }
};

RAYMAZE_TEST(PicturesTest)

} // namespace raymaze::test

#include "PicturesTest.moc"
