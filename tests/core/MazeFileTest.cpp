#include "core/explore/Explore.h"
#include "core/formats/TextFile.h"
#include "tests/support/Faults.h"
#include "tests/support/Mazes.h"
#include "tests/support/Suite.h"

#include <QBuffer>
#include <QStringEncoder>

namespace raymaze::test {
namespace {

QByteArray withQuotes(QByteArray text)
{
    return text.replace("'", "\"");
}

QByteArray jsonMaze(const QByteArray& fields)
{
    return withQuotes("{'format': 'raymaze-maze', 'version': 1,\n" + fields + "}");
}

} // namespace

class MazeFileTest : public QObject {
    Q_OBJECT
    using enum FileError::Cause;

private slots:
    void roundTrips()
    {
        Maze maze = exploreLevel(7);
        maze.name = QString::fromUtf8("<b>&\"é\\\n");
        maze.facing = Angle::fromDegrees(12.34);
        QCOMPARE(*decodeText(mazeFile(maze)).then(parseMaze), maze);
    }

    void readsWhatPeopleSave_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray clean =
            jsonMaze("'mode': 'explore',\n'rows': ['#####', '#S.E#', '#####']");
        const auto encoded = [&](QStringConverter::Encoding encoding, QStringConverter::Flag flag) {
            return QByteArray(QStringEncoder(encoding, flag)(QString::fromUtf8(clean)));
        };
        QTest::newRow("clean") << clean;
        QTest::newRow("byte-order mark") << "\xEF\xBB\xBF" + clean;
        QTest::newRow("UTF-16") << encoded(QStringConverter::Utf16LE,
                                           QStringConverter::Flag::WriteBom);
        QTest::newRow("CRLF") << QByteArray(clean).replace("\n", " \r\n\r\n");
        QTest::newRow("case and quotes")
            << withQuotes("{'Format': 'Raymaze-Maze', 'VERSION': '1', 'Mode': 'Explore ', 'name': "
                          "null, 'Rows': ['#####  ', '#S E#', '', '#####']}");
        QTest::newRow("plain") << QByteArray("#####\n#S.E#\n#####");
        QTest::newRow("plain, untidy")
            << QByteArray("\r\n  ##### \r\n\r\n  #S E#\t\r\n  #####\r\n\r\n");
    }

    void readsWhatPeopleSave()
    {
        QFETCH(QByteArray, bytes);
        const Loaded<Maze> maze = decodeText(bytes).then(parseMaze);
        QVERIFY(maze);
        QCOMPARE(rowsFromGrid(maze->grid), (QStringList{"#####", "#S.E#", "#####"}));
        QCOMPARE(maze->mode, Mode::Explore);
    }

    void anEncodingWithoutItsMarkIsNotGuessed()
    {
        const Loaded<QString> text =
            decodeText(QStringEncoder(QStringConverter::Utf16BE)(u"#S.E#"));
        QVERIFY(!text);
        QCOMPARE(text.error().cause, FileError::Cause::NotText);
    }

    void plainTextWithARobotIsRobots()
    {
        QCOMPARE(mazeFrom("#####|#SRE#|#####").mode, Mode::Robots);
    }

    void namesPlaceAndCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<FileError::Cause>("cause");
        QTest::addColumn<QString>("place");
        const auto row = [](const char* name, const QByteArray& bytes, FileError::Cause cause,
                            const char* place) { QTest::newRow(name) << bytes << cause << place; };
        const QByteArray mode = "'mode': 'explore', ";
        row("empty", " \n", Empty, " 0 0 0");
        row("Latin-1", "###\n#\xE9#", NotText, " 2 0 2");
        row("binary", QByteArray("##\0#", 4), NotText, " 1 0 3");
        row("missing comma", jsonMaze("'mode': 'explore' 'rows': []"), BadJson, " 2 0 19");
        row("cut off", jsonMaze(mode + "'rows': ['###'").chopped(1), JsonCutOff, " 2 0 34");
        row("a list", "[]", NotAnObject, " 1 0 0");
        row("other format", R"({"format": "x"})", UnknownValue, "format 0 0 0");
        row("newer", R"({"format": "raymaze-maze", "version": 4})", NewerVersion, "version 0 0 0");
        row("half a version", R"({"format": "raymaze-maze", "version": 1.5})", NotAWholeNumber,
            "version 0 0 0");
        row("no mode", jsonMaze("'rows': ['#']"), MissingField, "mode 0 0 0");
        row("two modes", jsonMaze(mode + "'MODE': 'robots'"), RepeatedField, "mode 0 0 0");
        row("odd mode", jsonMaze("'mode': 'golf'"), UnknownValue, "mode 0 0 0");
        row("odd facing", jsonMaze(mode + "'facing': 'nan'"), NotANumber, "facing 0 0 0");
        row("rows as text", jsonMaze(mode + "'rows': '#'"), NotAList, "rows 0 0 0");
        row("no rows", jsonMaze(mode + "'rows': []"), Empty, "rows 0 0 0");
        row("number for a row", jsonMaze(mode + "'rows': ['#', 4]"), NotAString, "rows 0 2 0");
        row("symbol", jsonMaze(mode + "'rows': ['###', '#s#']"), UnknownSymbol, "rows 0 2 2");
        row("short first row", jsonMaze(mode + "'rows': ['##', '###', '###']"), UnevenRow,
            "rows 0 1 0");
        row("plain symbol", "\n###\n#?#", UnknownSymbol, " 3 0 2");
        row("plain long row", "###\n\n#..#\n###", UnevenRow, " 3 0 0");
        row("too wide", QByteArray(1026, '#'), TooManySquares, " 0 0 0");
        row("too tall", QByteArray("#\n").repeated(1026), TooManySquares, " 0 0 0");
        row("too many robots", (QByteArray(1000, 'R') + '\n').repeated(11), TooManyRobots,
            " 11 0 1");
    }

    void namesPlaceAndCause()
    {
        QFETCH(QByteArray, bytes);
        const Loaded<Maze> maze = decodeText(bytes).then(parseMaze);
        QVERIFY(!maze);
        compareFault(maze.error());
    }

    void theSizeLimitIsEightMebibytes()
    {
        for (const int extra : {0, 1}) {
            QByteArray bytes((8 << 20) + extra, '#');
            QBuffer buffer(&bytes);
            QVERIFY(buffer.open(QIODevice::ReadOnly));
            QCOMPARE(bool(readBytes(buffer).then(decodeText)), extra == 0);
        }
    }
};

RAYMAZE_TEST(MazeFileTest)

} // namespace raymaze::test

#include "MazeFileTest.moc"
