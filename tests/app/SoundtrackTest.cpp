#include "app/devices/sound/Mixer.h"
#include "tests/support/GameWindow.h"
#include "tests/support/Mazes.h"
#include "tests/support/Suite.h"

#include <numeric>

namespace raymaze::test {
namespace {

/// The left channel of some seconds of a mixer's stream, and how far the right one differs.
struct Recording {
    Recording(Mixer& mixer, double seconds)
    {
        std::vector<std::int16_t> stream(2 * std::size_t(seconds * samplesPerSecond));
        mixer.mix(stream);
        for (std::size_t index = 0; index < stream.size(); index += 2) {
            samples.push_back(stream[index] / 32'768.0);
            isMono = isMono && stream[index] == stream[index + 1];
        }
    }

    static double levelOf(const std::vector<double>& any)
    {
        return std::sqrt(std::inner_product(any.begin(), any.end(), any.begin(), 0.0) /
                         double(any.size()));
    }

    double level() const { return levelOf(samples); }

    /// Returns the steps between samples, in which high sounds and clicks stand out.
    std::vector<double> steps() const
    {
        std::vector<double> all(samples.size());
        std::adjacent_difference(samples.begin(), samples.end(), all.begin());
        all.front() = 0;
        return all;
    }

    std::vector<double> samples;
    bool isMono = true;
};

struct Studio {
    Scratch scratch;
    Profile profile{scratch.folders()};
    Mixer mixer{profile.settings};
};

/// Counts how often the sound rises through zero in a second.
double pitchOf(const Recording& recording)
{
    int rises = 0;
    for (std::size_t index = 1; index < recording.samples.size(); ++index)
        rises += recording.samples[index - 1] < 0 && recording.samples[index] >= 0 ? 1 : 0;
    return double(rises) * samplesPerSecond / double(recording.samples.size());
}

} // namespace

class SoundtrackTest : public QObject {
    Q_OBJECT

private slots:
    void everyTrackIsQuietAndHasNoClick_data()
    {
        QTest::addColumn<Soundtrack>("track");
        for (const Music music : {Music::Menus, Music::House, Music::Fight})
            QTest::addRow("music %d", int(music)) << Soundtrack{music};
        for (const Theme theme : allThemes)
            QTest::newRow(qPrintable(themeNames.of(theme))) << Soundtrack{.ambience = theme};
    }

    void everyTrackIsQuietAndHasNoClick()
    {
        QFETCH(const Soundtrack, track);
        Studio studio;
        studio.mixer.setSoundtrack(track);
        const Recording heard(studio.mixer, 12);
        QVERIFY2(heard.level() > 0.002 && heard.level() < 0.04,
                 qPrintable(QString::number(heard.level())));
        QVERIFY(std::ranges::max(heard.steps()) < 0.015);

        studio.mixer.setSoundtrack({});
        QVERIFY(std::ranges::max(Recording(studio.mixer, 1).steps()) < 0.015);
        QCOMPARE(Recording(studio.mixer, 0.1).level(), 0.0);
    }

    void eachVolumeSilencesOnlyItsOwnSounds()
    {
        using enum Setting;
        const std::array volumes{MusicVolume, AmbienceVolume, EffectsVolume, CuesVolume};
        for (const Setting silenced : volumes) {
            for (const Setting played : volumes) {
                Studio studio;
                studio.profile.settings.set(silenced, 0);
                if (played == MusicVolume)
                    studio.mixer.setSoundtrack({Music::Fight});
                else if (played == AmbienceVolume)
                    studio.mixer.setSoundtrack({.ambience = Theme::Keep});
                else
                    studio.mixer.play(played == CuesVolume ? Sound::RobotWarns : Sound::Shot);
                QCOMPARE(Recording(studio.mixer, 0.2).level() > 0, played != silenced);
            }
        }
    }

    void monoGivesBothEarsTheSame()
    {
        Studio studio;
        for (const bool isMono : {false, true}) {
            studio.profile.settings.set(Setting::Mono, int(isMono));
            studio.mixer.play(Sound::Shot, {.pan = 1});
            QCOMPARE(Recording(studio.mixer, 1).isMono, isMono);
        }
    }

    void speechDucksTheMusicForItsLength()
    {
        std::array<Studio, 2> studios;
        for (Studio& studio : studios)
            studio.mixer.setSoundtrack({Music::Fight});
        const auto ratioOver = [&studios](double seconds) {
            return Recording(studios[0].mixer, seconds).level() /
                   Recording(studios[1].mixer, seconds).level();
        };
        studios[0].mixer.duck(std::chrono::seconds(2));
        QVERIFY(ratioOver(2) < 0.5);
        QVERIFY(ratioOver(2) > 0.9);
    }

    void aWallTakesTheHighNotesFirst()
    {
        Studio studio;
        studio.mixer.play(Sound::RobotFires);
        const Recording clear(studio.mixer, 2);
        studio.mixer.play(Sound::RobotFires, {.isMuffled = true});
        const Recording muffled(studio.mixer, 2);
        const double kept = muffled.level() / clear.level();
        QVERIFY(kept > 0.2 && kept < 0.7);
        QVERIFY(Recording::levelOf(muffled.steps()) / Recording::levelOf(clear.steps()) <
                0.8 * kept);
    }

    void theAimingToneRisesTowardsARobot()
    {
        GameWindow game;
        for (const Setting volume :
             {Setting::MusicVolume, Setting::AmbienceVolume, Setting::EffectsVolume})
            game.profile.settings.set(volume, 0);
        game.profile.settings.set(Setting::AimTone, 1);
        game.profile.settings.set(Setting::StepMovement, 1);
        game.profile.settings.set(Setting::RobotsWait, 1);
        // The turret is too far away to see the player, and the portal to be heard.
        game.window.screens().open(
            customCourse(mazeFrom("#################|#S............TE#|#################")));
        game.tap(Qt::Key_Return);
        game.tap(Qt::Key_Left);
        game.tap(Qt::Key_Left);
        double pitch = 0;
        for (int quarter = 0; quarter < 3; ++quarter) {
            game.pass(0.2);
            const double next = pitchOf(Recording(game.window.mixer(), 0.5));
            QVERIFY2(next > pitch + 80, qPrintable(QString::number(next)));
            pitch = next;
            game.tap(Qt::Key_Right);
        }
        QVERIFY(pitch > 1000);
    }

    void theMusicFollowsWhatIsPlayed()
    {
        GameWindow game;
        const auto* stack = game.window.findChild<ScreenStack*>();
        QVERIFY(stack->soundtrack() == Soundtrack{Music::Menus});
        Maze maze = mazeFrom("###########|#S......TE#|###########");
        maze.look = Theme::Garden;
        game.window.screens().open(customCourse(maze));
        QVERIFY(stack->soundtrack() == (Soundtrack{.ambience = Theme::Garden}));
        game.tap(Qt::Key_Return);
        game.pass(0.1);
        QVERIFY(stack->soundtrack() == (Soundtrack{Music::Fight, Theme::Garden}));
    }
};

RAYMAZE_TEST(SoundtrackTest)

} // namespace raymaze::test

#include "SoundtrackTest.moc"
