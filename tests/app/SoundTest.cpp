#include "app/devices/sound/Synth.h"
#include "tests/support/GameWindow.h"
#include "tests/support/Mazes.h"
#include "tests/support/Suite.h"

namespace raymaze::test {
namespace {

struct Ears {
    double left = 0;
    double right = 0;
};

/// The peaks of the next two seconds.
Ears listenTo(Mixer& mixer)
{
    std::vector<std::int16_t> stream(std::size_t(4) * samplesPerSecond);
    mixer.mix(stream);
    Ears peaks;
    for (std::size_t index = 0; index < stream.size(); ++index) {
        double& peak = index % 2 == 0 ? peaks.left : peaks.right;
        peak = std::max(peak, std::abs(stream[index]) / 32'768.0);
    }
    return peaks;
}

} // namespace

class SoundTest : public QObject {
    Q_OBJECT

private slots:
    void everySoundIsHeardAndNeitherClipsNorClicks()
    {
        for (int index = 0; index < soundCount; ++index) {
            const std::vector<float> samples = synthesise(Sound(index));
            const float peak = std::ranges::max(samples);
            QVERIFY2(peak > 0.05F && peak < 0.9F,
                     qPrintable(QString("%1: %2").arg(index).arg(peak)));
            QVERIFY(std::abs(samples.front()) < 0.01F && std::abs(samples.back()) < 0.01F);
        }
    }

    void soundsArePannedAndFadeAndFollowTheVolume()
    {
        const Scratch scratch;
        Profile profile(scratch.folders());
        Mixer mixer(profile.settings);
        const auto hear = [&](Vec2 place) {
            mixer.play(Sound::RobotWarns,
                       Bearing::of(place, {}, {1, 0}, rangeOf(Sound::RobotWarns)));
            return listenTo(mixer);
        };
        const Ears south = hear({0, 2});
        QVERIFY(south.right > 3 * south.left);
        QCOMPARE(hear({0, -2}).left, south.right);
        QVERIFY(hear({0, 10}).right < south.right / 2);
        QCOMPARE(hear({0, 30}).right, 0.0);
        profile.settings.set(Setting::Volume, 40);
        QVERIFY(std::abs(hear({0, 2}).right - south.right / 4) < 0.01);
        profile.settings.set(Setting::Mute, 1);
        QCOMPARE(hear({0, 2}).right, 0.0);
    }

    void stepsSoundAndThePortalHumsOnlyWhileTheGameRuns()
    {
        GameWindow game;
        Mixer& mixer = game.window.mixer();
        game.window.screens().open(
            customCourse(mazeFrom("##############|#S..........E#|##############")));
        game.tap(Qt::Key_Return);
        game.pass(0.5);
        QCOMPARE(listenTo(mixer).left, 0.0);
        game.press(Qt::Key_W);
        game.pass(0.5);
        QVERIFY(listenTo(mixer).left > 0.01);
        game.pass(2.5);
        listenTo(mixer);
        QVERIFY(listenTo(mixer).left > 0.01);
        game.tap(Qt::Key_Escape);
        listenTo(mixer);
        QCOMPARE(listenTo(mixer).left, 0.0);
    }

    void captionsNameASoundAndItsDirectionEvenWhenMuted()
    {
        GameWindow game;
        game.profile.settings.set(Setting::Mute, 1);
        game.window.screens().open(customCourse(
            mazeFrom("##########|#S......E#|#.########|#.########|#R########|##########")));
        game.tap(Qt::Key_Return);
        game.pass(2);
        QVERIFY(!game.label("A robot"));
        game.profile.settings.set(Setting::Captions, 1);
        game.pass(0.05);
        QVERIFY(game.label(", on the right"));
    }
};

RAYMAZE_TEST(SoundTest)

} // namespace raymaze::test

#include "SoundTest.moc"
