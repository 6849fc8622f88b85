#include "core/formats/TextFile.h"
#include "core/maze/Solver.h"
#include "core/validation/Validation.h"
#include "render/import/MazePicture.h"
#include "render/import/OpenedFile.h"
#include "tests/support/MazePictures.h"
#include "tests/support/Mazes.h"
#include "tests/support/Suite.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace raymaze::test {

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
            QVERIFY2(file && file->imported, qPrintable(name));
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
        QTest::newRow("numbers spelled otherwise")
            << "1,1E+00,１,1,1\n1,0,0,0,1\n1,1,1,0,1\n1,0,0,0,1\n1,1,1,1,1" << hook;
        QTest::newRow("an odd cell in the first row")
            << "1,n/a,1,1,1\n1,0,0,0,1\n1,1,1,1,1" << "#######|##S####|##..E##|#######|#######";
        QTest::newRow("Python") << "maze = np.array([[1,1,1,1,1], [1,0,0,0,1], [1,1,1,0,1], "
                                   "[1,0,0,0,1], [1,1,1,1,1]], dtype=int)"
                                << hook;
        QTest::newRow("C") << "int maze[3][4] = {{1,1,1,1}, // top\n{1,0,0,1},\n{1,1,1,1}};"
                           << "####|#SE#|####";
        QTest::newRow("Java")
            << "char[][] m = { {'#','#','#','#'}, {'#',' ',' ','#'}, {'#','#','#','#'} };"
            << "####|#SE#|####";
        QTest::newRow("quotes") << "maze = \"\"\"XXXXX\nX   X\nXXX X\nX   X\nXXXXX\"\"\"" << hook;
        QTest::newRow("indented JSON")
            << "[[\n1,\n1,\n1,\n1],[\n1,\n0,\n0,\n1],[\n1,\n1,\n1,\n1]]" << "####|#SE#|####";
        QTest::newRow("Markdown")
            << "| X | X | X | X |\n|---|---|---|---|\n| X |   |   | X |\n| X | X | X | X |"
            << "####|#SE#|####";
        QTest::newRow("emoji") << "🧱🧱🧱🧱\n🧱    🧱\n🧱🧱🧱🧱" << "####|#SE#|####";
        QTest::newRow("stripped gap")
            << "####\n  ##\n#\n####" << "######|######|#S.###|##..E#|######|######";
        QTest::newRow("two exits") << "111111\n1ES0G1\n111111" << "######|#ES..#|######";
    }

    void textIsRead()
    {
        QFETCH(QString, text);
        QFETCH(QString, rows);
        const Loaded<ImportedMaze> imported = importMaze(text.toUtf8());
        QVERIFY(imported);
        QCOMPARE(rowsFromGrid(imported->maze.grid).join(u'|'), rows);
    }

    void harderSamplesGiveTheirWalls_data()
    {
        QTest::addColumn<QJsonValue>("expected");
        const QJsonObject all =
            QJsonDocument::fromJson(*readFile(TEST_DATA "/foreign/harder/expected.json")).object();
        QCOMPARE(all.size(), 34);
        for (const QString& name : all.keys())
            QTest::newRow(qPrintable(name)) << all[name];
    }

    void harderSamplesGiveTheirWalls()
    {
        QFETCH(QJsonValue, expected);
        const Loaded<ImportedMaze> imported =
            importMaze(*readFile(TEST_DATA "/foreign/harder/" + QString(QTest::currentDataTag())));
        QCOMPARE(!imported, expected == "refused");
        if (!imported)
            return;
        QVERIFY(validate(imported->maze).empty());
        QCOMPARE(imported->isInDoubt(), expected == "traced");
        if (imported->isInDoubt())
            return;
        const int inset = imported->inset();
        const QStringList rows = rowsFromGrid(imported->maze.grid);
        QStringList walls;
        for (const QString& row : rows.mid(inset, rows.size() - 2 * inset))
            walls
                << row.mid(inset, row.size() - 2 * inset).replace(QRegularExpression("[^#]"), ".");
        QCOMPARE(walls, expected.toVariant().toStringList());
    }

    void theAuthorSaysWhatEachSymbolIs()
    {
        const QByteArray text = "XXXXXX\nX1~o2X\nXXXXXX\n";
        const auto middleRow = [&text](const ImportOptions& options) {
            return rowsFromGrid(importMaze(text, options)->maze.grid)[1];
        };
        QCOMPARE(middleRow({}), "#S..E#");
        QCOMPARE(middleRow({.wallSymbols = {"X", "1"}}), "##S.E#");
        QCOMPARE(middleRow({.meanings = {{"o", SquareKind::Start}, {"~", SquareKind::Exit}}}),
                 "#.ES.#");
    }

    void textInADrawingIsLeftOut()
    {
        const QByteArray plain = *readFile(TEST_DATA "/foreign/harder/lines.svg");
        const QByteArray titled = QByteArray(plain).replace(
            "</svg>", R"(<text x="9" y="40" font-size="3em">A <tspan>maze</tspan></text></svg>)");
        QVERIFY(titled != plain);
        QCOMPARE(rowsFromGrid(importMaze(titled)->maze.grid),
                 rowsFromGrid(importMaze(plain)->maze.grid));
    }

    void ownFormatsComeFirst()
    {
        const QByteArray bits = "11111\n10001\n11101\n10001\n11111\n";
        QVERIFY(std::holds_alternative<BoardDefinition>(openAnyFile(bits)->content));
        QVERIFY(importMaze(bits));
        QVERIFY(!openAnyFile("#####\n#..E#\n#####")->imported);
    }

    void whatCannotBeReadIsCalledWhatItIs()
    {
        using enum FileError::Cause;
        const auto causeOf = [](const QByteArray& bytes) {
            return openAnyFile(bytes).error().cause;
        };
        QCOMPARE(causeOf("Dear reader,\n\nno maze is here.\n"), NoKnownForm);
        QCOMPARE(causeOf(QByteArray("PK\3\4\0\0\0zip", 10)), NoKnownForm);
        QCOMPARE(causeOf("#######\n#Sa?AE#\n#######"), UnknownSymbol);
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
