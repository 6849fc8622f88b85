#include "tests/support/Restyling.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowContents.h"

namespace raymaze::test {
namespace {

void addDifferences(QStringList& faults, const QString& screen, const QStringList& wanted,
                    const QStringList& found)
{
    for (const QString& line : wanted) {
        if (!found.contains(line))
            faults << screen + " lacks " + line;
    }
    for (const QString& line : found) {
        if (!wanted.contains(line))
            faults << screen + " has   " + line;
    }
}

} // namespace

class RestyledLookTest : public QObject {
    Q_OBJECT

private slots:
    void everyScreenBecomesWhatItWouldHaveBeenFromTheStart()
    {
        std::map<QString, QStringList> fromTheStart;
        {
            GameWindow game;
            restyle(game, largeGerman);
            tourEverything(game, [&](const QString& screen, QWidget& window) {
                fromTheStart[screen] = contentsOf(window);
            });
        }

        GameWindow game;
        restyle(game, plainEnglish);
        QStringList faults;
        tourEverything(game, [&](const QString& screen, QWidget& window) {
            const QStringList before = contentsOf(window);
            QVERIFY(before != fromTheStart.at(screen));
            restyle(game, largeGerman);
            addDifferences(faults, screen, fromTheStart.at(screen), contentsOf(window));
            restyle(game, plainEnglish);
            addDifferences(faults, screen + ", changed back,", before, contentsOf(window));
        });
        for (const QString& fault : faults)
            qWarning().noquote() << fault;
        QCOMPARE(faults.size(), 0);
    }
};

RAYMAZE_TEST(RestyledLookTest)

} // namespace raymaze::test

#include "RestyledLookTest.moc"
