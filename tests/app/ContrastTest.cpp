#include "tests/support/Contrast.h"

#include "app/games/robots/GunSight.h"
#include "app/games/robots/RobotsPlay.h"
#include "app/widgets/Look.h"
#include "render/cpu/CpuRenderer.h"
#include "render/plan/SquareMarks.h"
#include "render/scenery/MazeScene.h"
#include "tests/support/Suite.h"
#include "tests/support/Tour.h"

#include <QPainter>

namespace raymaze::test {
namespace {

double leastTextContrast(const look::Scheme& scheme)
{
    // What shows through a plate is at worst white.
    const auto overWhite = [](const QColor& paper) {
        const auto level = [&](int own) {
            return (own * paper.alpha() + 255 * (255 - paper.alpha())) / 255;
        };
        return qRgb(level(paper.red()), level(paper.green()), level(paper.blue()));
    };
    double least = 21;
    for (const QColor& ink : {scheme.text, scheme.gold, scheme.muted, scheme.accent}) {
        for (const QColor& paper :
             {scheme.base, scheme.card, scheme.control, scheme.hover, scheme.plate})
            least = std::min(least, contrastRatio(ink.rgb(), overWhite(paper)));
    }
    return least;
}

QImage filledWith(QRgb colour, QSize size)
{
    QImage image(size, QImage::Format_RGB32);
    image.fill(colour);
    return image;
}

/// The controls whose focus changes fewer pixels by 3:1 than a ring round the smallest target has.
QStringList faintFocusRings(QWidget& window)
{
    constexpr int smallestRing = 4 * 24;
    QStringList faults;
    QWidget* const first = window.focusWidget();
    QSet<QString> kindsTried;
    for (QWidget* control : window.findChildren<QWidget*>()) {
        const QString kind = control->metaObject()->className() +
                             control->property("primary").toString() +
                             control->property("checked").toString();
        if (!control->isVisible() || !control->isEnabled() || control->window() != &window ||
            control->focusProxy() || (control->focusPolicy() & Qt::TabFocus) == 0 ||
            kindsTried.contains(kind))
            continue;
        kindsTried << kind;

        const auto picture = [control] {
            QImage image = filledWith(look::slate().card.rgb(), control->size());
            control->render(&image, {}, {}, QWidget::DrawChildren);
            return image;
        };
        control->setFocus(Qt::TabFocusReason);
        const QImage with = picture();
        control->clearFocus();
        if (pixelsThatStandOut(with, picture()) < smallestRing)
            faults << kind + u' ' + control->accessibleName();
    }
    if (first)
        first->setFocus();
    return faults;
}

} // namespace

class ContrastTest : public QObject {
    Q_OBJECT

private slots:
    void textMeetsTheContrastRatiosInEveryTheme()
    {
        GameWindow game;
        for (const ColourTheme theme : {ColourTheme::Dark, ColourTheme::Light}) {
            for (const auto& [isHigh, least] : {std::pair(0, 4.5), {1, 7.0}}) {
                game.profile.settings.set(Setting::ColourTheme, int(theme));
                game.profile.settings.set(Setting::HighContrast, isHigh);
                GameWindow::settle();
                for (const look::Scheme& scheme : {look::slate(), look::crimson(), look::hud()})
                    QVERIFY(leastTextContrast(scheme) >= least);
                QCOMPARE(game.button("Quit")->grab().toImage().pixelColor(6, 14),
                         look::slate().control);
            }
        }
    }

    void theThemeAndTheTextSizeFollowTheSystem()
    {
        GameWindow game;
        game.resize({1280, 720});
        game.profile.settings.setSystemLook({.fontPixels = 24, .isLight = true});
        GameWindow::settle();
        QCOMPARE(game.button("Quit")->font().pixelSize(), 24);
        QVERIFY(QApplication::palette().window().color().lightness() > 200);

        game.profile.settings.set(Setting::ColourTheme, int(ColourTheme::Dark));
        GameWindow::settle();
        QVERIFY(QApplication::palette().window().color().lightness() < 50);
    }

    void focusRingsReachThreeToOne_data()
    {
        QTest::addColumn<ColourTheme>("theme");
        QTest::newRow("dark") << ColourTheme::Dark;
        QTest::newRow("light") << ColourTheme::Light;
    }

    void focusRingsReachThreeToOne()
    {
        QFETCH(ColourTheme, theme);
        GameWindow game;
        game.profile.settings.store(Setting::ColourTheme, int(theme));
        QStringList faults;
        const TourStop check = [&](const QString& screen, QWidget& window) {
            // A maze has nothing else to give the focus to.
            if (screen.endsWith("Play") || screen.endsWith("Touch") || screen == "boardWalk")
                return;
            for (const QString& fault : faintFocusRings(window))
                faults << screen + ": " + fault;
        };
        tourTheGames(game, check);
        tourTheEditor(game.scratch, check);
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }

    void aDoorStandsOutAgainstItsWalls()
    {
        constexpr QSize size(640, 360);
        CpuRenderer renderer(1);
        for (const Theme theme : allThemes) {
            for (const char door : {'A', 'B', 'C'}) {
                const Maze maze = mazeFrom(QString("#######|#S.%1.E#|#######").arg(door));
                const QImage view = renderer.render(stillScene(maze, theme), size);

                // The door is two squares ahead, and its frame begins half a square sooner.
                const auto leftEdgeAt = [&](double distance) {
                    return int(
                        size.width() / 2.0 *
                        (1 - 0.5 / distance /
                                 std::tan(qDegreesToRadians(Camera::defaultFieldOfView / 2.0))));
                };
                for (const int besideDoor : {leftEdgeAt(1.5) - 30, leftEdgeAt(1.5) + 2}) {
                    const QRgb wall =
                        view.copy(besideDoor, size.height() / 2 - 40, 24, 80)
                            .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                            .pixel(0, 0);
                    double best = 1;
                    for (int x = leftEdgeAt(2); x < leftEdgeAt(2) + 40; ++x)
                        best =
                            std::max(best, contrastRatio(view.pixel(x, size.height() / 2), wall));
                    QVERIFY2(
                        best >= 3,
                        qPrintable(
                            QString("Theme %1, door %2: %3").arg(int(theme)).arg(door).arg(best)));
                }
            }
        }
    }

    void everyMarkOnTheMapStandsOut()
    {
        constexpr int side = 40;
        QVERIFY(contrastRatio(planFloor, planInk) >= 3);
        for (const SquareKind kind : allSquareKinds) {
            for (const QRgb ground : {planFloor, planInk}) {
                const QImage bare = filledWith(ground, {side, side});
                QImage marked = bare;
                QPainter painter(&marked);
                painter.scale(side, side);
                drawSquareMark(painter, {kind}, {});
                const bool hasMark = kind != SquareKind::Wall && kind != SquareKind::Floor;
                QCOMPARE(pixelsThatStandOut(marked, bare) >= side * side / 12, hasMark);
            }
        }
    }

    void theCrosshairShowsOnAnyGrey()
    {
        const RobotsPlay game(RunStart::of(std::make_shared<Maze>(mazeFrom("######|#S.RE#|######")),
                                           Difficulty::Normal));
        GunSight sight(game);
        sight.resize(640, 400);
        const QRect middle(300, 180, 40, 40);
        for (int grey = 0; grey < 256; grey += 15) {
            const QImage bare = filledWith(qRgb(grey, grey, grey), sight.size());
            QImage marked = bare;
            sight.render(&marked, {}, {}, QWidget::DrawChildren);
            QVERIFY(pixelsThatStandOut(marked.copy(middle), bare.copy(middle)) >= 30);
        }
    }
};

RAYMAZE_TEST(ContrastTest)

} // namespace raymaze::test

#include "ContrastTest.moc"
