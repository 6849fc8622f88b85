#include "core/course/ShareCode.h"

#include "tests/support/Suite.h"

namespace raymaze::test {
namespace {

QString codeAfterReading(const QString& text)
{
    const auto shared = parseShareCode(text);
    if (!shared)
        return {};
    const auto* course = std::get_if<Course>(&*shared);
    return (course ? shareCode(*course) : shareCode(std::get<BoardRecipe>(*shared).game().value()))
        .value();
}

} // namespace

class ShareCodeTest : public QObject {
    Q_OBJECT

private slots:
    void aGroupOfAMistypedCodeIsNotTakenForACode()
    {
        QVERIFY(findShareCode("Play 403B now"));
        QVERIFY(!findShareCode("6080 403B 11A"));
        QVERIFY(!findShareCode("6080-403B-11A, then"));
    }

    void initTestCase_data()
    {
        QTest::addColumn<QString>("made");
        QTest::addColumn<QString>("code");
        const auto add = [](const char* code, const auto& thing) {
            QTest::newRow(code) << shareCode(thing).value() << code;
        };
        add("4073", Course{Mode::Explore, Level{7}});
        add("90XS-NJFZ-8", Course{Mode::Robots, Level{Level::last}, Difficulty::Easy});
        add("60T3-ZZZZ-ZZB", Course{Mode::Explore, FreePlay{26, 4'294'967'295}});
        add("JG00-0000-00Q", Course{Mode::Robots, FreePlay{512, 0}, Difficulty::Hard});
        add("F2B3-PRQ", Course{Mode::Robots, Daily{{2026, 12, 25}}});
        add("M000-0C1S-E", BoardRecipe{4, 12'345}.game().value());
        add("Z000-0033-1ZZZ-ZZZW",
            BoardRecipe{6, 99, BuiltInRules::Released, lastRuleseed}.game().value());
    }

    void codesNeverChangeAndReadBackHoweverTheyAreTyped()
    {
        QFETCH_GLOBAL(QString, made);
        QFETCH_GLOBAL(QString, code);
        QCOMPARE(made, code);
        const QString bare = QString(code).remove(u'-');
        for (const QString& typed :
             {code, bare.toLower(), QString(" %1\u00a0\n").arg(bare.split("").join(" – ")),
              QString(code).replace(u'0', u'O').replace(u'1', u'l')})
            QCOMPARE(codeAfterReading(typed), code);
    }

    void everySingleSlipIsRefused()
    {
        QFETCH_GLOBAL(QString, made);
        const QString bare = made.remove(u'-');
        QStringList slips{{}, bare + u'U'};
        for (qsizetype place = 0; place < bare.size(); ++place) {
            slips << QString(bare).remove(place, 1)
                  << bare.left(place) + bare.mid(place + 1, 1) + bare[place] + bare.mid(place + 2);
            for (const QChar other : QString("0123456789ABCDEFGHJKMNPQRSTVWXYZ"))
                slips << QString(bare).replace(place, 1, other)
                      << QString(bare).insert(place, other);
        }
        slips.removeAll(bare);
        for (const QString& slip : slips)
            QVERIFY2(!parseShareCode(slip), qPrintable(slip));
        QCOMPARE(parseShareCode(bare + u'!').error().character, QChar(u'!'));
    }
};

RAYMAZE_TEST(ShareCodeTest)

} // namespace raymaze::test

#include "ShareCodeTest.moc"
