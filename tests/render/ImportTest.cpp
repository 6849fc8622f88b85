#include "core/formats/TextFile.h"
#include "core/maze/Generator.h"
#include "core/maze/Solver.h"
#include "core/validation/Validation.h"
#include "render/import/MazePicture.h"
#include "render/import/OpenedFile.h"
#include "tests/support/Mazes.h"
#include "tests/support/Suite.h"

#include <QBuffer>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPainter>

namespace raymaze::test {
namespace {

QImage pictureOf(const Maze& maze, int wall, int passage, int margin)
{
    const auto pixelOf = [=](int square) {
        return margin + square / 2 * (wall + passage) + square % 2 * wall;
    };
    const auto cornerOf = [&](int x, int y) { return QPoint(pixelOf(x), pixelOf(y)); };
    QImage picture(pixelOf(maze.grid.width()) + margin, pixelOf(maze.grid.height()) + margin,
                   QImage::Format_RGB32);
    picture.fill(Qt::white);
    QPainter painter(&picture);
    for (const Square square : maze.find(SquareKind::Wall))
        painter.fillRect(QRect(cornerOf(square.x, square.y),
                               cornerOf(square.x + 1, square.y + 1) - QPoint(1, 1)),
                         Qt::black);
    return picture;
}

QByteArray fileOf(const QImage& picture, const char* format)
{
    QBuffer file;
    picture.save(&file, format);
    return file.data();
}

QStringList rowsIn(const QImage& picture, const char* format, Polarity polarity = Polarity::AsDrawn)
{
    const Loaded<Sketch> imported = importMaze(fileOf(picture, format), polarity);
    return imported ? rowsFromGrid(imported->maze.grid) : QStringList();
}

} // namespace

class ImportTest : public QObject {
    Q_OBJECT

private slots:
    void eachSampleHasItsShortestRoute()
    {
        const QJsonObject steps =
            QJsonDocument::fromJson(*readFile(TEST_DATA "/foreign/steps.json")).object();
        QCOMPARE(steps.size(), 17);
        for (const QString& name : steps.keys()) {
            const Loaded<OpenedFile> file =
                readFile(TEST_DATA "/foreign/" + name).then(openAnyFile);
            QVERIFY2(file && file->assumptions, qPrintable(name));
            const auto& maze = std::get<Maze>(file->content);
            QVERIFY2(validate(maze).empty(), qPrintable(name));
            QCOMPARE(routeStepsOf(maze), steps[name].toInt());
        }
    }

    void textIsRead_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("rows");
        const char* hook = "#####|#S..#|###.#|#E..#|#####";
        QTest::newRow("title and indent")
            << "My maze\n\n  +--+--+\n  |     |\n  +--+  +\n  |     |\n  +--+--+\nThe end" << hook;
        QTest::newRow("words")
            << "+-----+-----+\n|Start      |\n+-----+     +\n|GOAL       |\n+-----+-----+" << hook;
        QTest::newRow("tall cells") << "+-+-+\n|   |\n|   |\n+-+ +\n|   |\n|   |\n+-+-+" << hook;
        QTest::newRow("tight boxes") << "┌───┐\n├─╴ │\n└───┘" << hook;
        QTest::newRow("list of lists")
            << "[[1,1,1,1,1],\n [1,0,0,0,1],\n [1,1,1,0,1],\n [1,0,0,0,1],\n [1,1,1,1,1]]" << hook;
        QTest::newRow("spreadsheet")
            << "sep=;\n1;1;1;1;1\n1;0.0;0;0;1.00e+00\n1;1;1;0;1\n1;0;0;0;1\n1;1;1;1;1\n"
            << hook;
        QTest::newRow("stripped gap")
            << "####\n  ##\n#\n####" << "######|######|#S.###|##..E#|######|######";
        QTest::newRow("two exits") << "111111\n1ES0G1\n111111" << "######|#ES..#|######";
    }

    void textIsRead()
    {
        QFETCH(QString, text);
        QFETCH(QString, rows);
        const Loaded<Sketch> imported = importMaze(text.toUtf8());
        QVERIFY(imported);
        QCOMPARE(rowsFromGrid(imported->maze.grid).join(u'|'), rows);
    }

    void picturesOfAnyScaleGiveTheMazeThatWasDrawn()
    {
        const Maze maze = generateTree({13, 8, 5, Algorithm::Wilson});
        const QStringList rows = rowsFromGrid(maze.grid);
        for (const auto& [wall, passage, margin] : std::vector<std::array<int, 3>>{
                 {1, 1, 0}, {1, 1, 3}, {7, 7, 2}, {1, 2, 0}, {2, 14, 9}, {1, 30, 1}, {5, 8, 0}}) {
            const QImage picture = pictureOf(maze, wall, passage, margin);
            QCOMPARE(rowsIn(picture, "PNG"), rows);
        }
        const QImage thin = pictureOf(maze, 3, 17, 6);
        QCOMPARE(rowsIn(thin, "JPG"), rows);
        QCOMPARE(rowsIn(thin, "XPM"), rows);
        for (const QImage& picture : {thin, pictureOf(maze, 6, 6, 0)}) {
            const QImage resized =
                picture.scaledToWidth(picture.width() * 137 / 100, Qt::SmoothTransformation);
            QCOMPARE(rowsIn(resized, "PNG"), rows);
        }
        QImage negative = thin;
        negative.invertPixels();
        QCOMPARE(rowsIn(negative, "PNG", Polarity::Swapped), rows);
    }

    void ownFormatsComeFirst()
    {
        const QByteArray bits = "11111\n10001\n11101\n10001\n11111\n";
        QVERIFY(std::holds_alternative<BoardDefinition>(openAnyFile(bits)->content));
        QVERIFY(importMaze(bits));
        QVERIFY(!openAnyFile("#####\n#..E#\n#####")->assumptions);
    }

    void whatCannotBeReadIsCalledWhatItIs()
    {
        using enum FileError::Cause;
        const auto causeOf = [](const QByteArray& bytes) {
            return openAnyFile(bytes).error().cause;
        };
        QCOMPARE(causeOf("Dear reader,\n\nno maze is here.\n"), NoKnownForm);
        QCOMPARE(causeOf(QByteArray("PK\3\4\0\0\0zip", 10)), NoKnownForm);
        QCOMPARE(causeOf("#####\n#S?E#\n#####"), UnknownSymbol);
        QCOMPARE(causeOf("+--+--+\n|   | |\n+--+--+"), OffTheGrid);
        QCOMPARE(causeOf(QByteArray("1001\n").repeated(7) + "101\n"), UnevenRow);
        QCOMPARE(causeOf(QByteArray("101\n").repeated(1026)), TooManySquares);
        QCOMPARE(causeOf("type octile\nheight 9\nwidth 99999999999\nmap\n"), TooManySquares);
        QImage wide(maxMazePictureSide + 1, 1, QImage::Format_Grayscale8);
        wide.fill(Qt::black);
        QCOMPARE(causeOf(fileOf(wide, "PNG")), PictureTooLarge);
    }
};

RAYMAZE_TEST(ImportTest)

} // namespace raymaze::test

#include "ImportTest.moc"
