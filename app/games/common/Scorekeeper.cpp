#include "app/games/common/Scorekeeper.h"

#include "app/profile/progress/Profile.h"
#include "core/wording/Samples.h"
#include "core/wording/UserText.h"

namespace raymaze {

namespace {

class ProfileScorekeeper : public Scorekeeper {
public:
    explicit ProfileScorekeeper(Profile& profile) : m_profile(profile) {}

    bool keepsResults() const override { return true; }

    std::optional<Record> best(const std::optional<QString>& recordName) const override
    {
        return m_profile.records.best(recordName);
    }

    int streak(Daily today) const override { return dailyStreak(m_profile.records.all(), today); }

    std::optional<Run> bestRun(const std::optional<QString>& recordName) const override
    {
        return m_profile.records.bestRun(recordName);
    }

    std::shared_ptr<const SavedGame> savedGame(const QString& name) const override
    {
        return m_profile.savedGames.find(name);
    }

    void save(const QString& name, const SavedGame& game) override
    {
        m_profile.savedGames.put(name, game);
        if (!game.board() || !game.board()->game.daily)
            return;
        const DailyGame daily = dailyGameOf(game.board()->game);
        const QDate day = game.board()->game.daily->date;
        if (!m_profile.progress.value().hasBegun(daily, day))
            m_profile.progress.add({.begunDays = {{daily, BegunDays::only(day)}}});
    }

    std::optional<Record> submit(const QString& name, const MazeOutcome& outcome) override
    {
        const Run& run = outcome.run;
        const std::optional<QString> record = recordName(outcome.course, run.start.isAssisted());
        const bool isResult = MazeOutcome::isResult(outcome.course, outcome.isWon);
        const std::optional<Record> before =
            isResult ? m_profile.records.submit(record, outcome.result, wholeRunOf(outcome))
                     : best(record);

        if (const auto* custom = std::get_if<CustomMaze>(&outcome.course.source)) {
            if (outcome.isWon)
                finishItem(custom->key,
                           {shortName(custom->maze->name), outcome.parBasis, outcome.found});
            rememberItem(custom->key, outcome.isWon, outcome.pack);
        } else if (courseAfter(outcome.course, 0)) {
            m_profile.lastVisit.setPlace({LastPlace::Kind::Course, run.code, isResult});
        }
        if (outcome.course.series().isGraded())
            m_profile.pars.remember(outcome.course, outcome.parBasis);
        // The saved game is removed last, so that a crash in between loses nothing.
        m_profile.savedGames.remove(name);
        return before;
    }

    std::optional<Record> submit(const QString& name, const UncannyGame& solved,
                                 const QString& pack) override
    {
        const std::optional<Record> before =
            m_profile.records.submit(solved.recordName(), {std::max(solved.ticks, 1)});
        m_profile.progress.add({.hasSolvedBoard = true});
        if (!solved.packItem.isEmpty()) {
            finishItem(solved.packItem, {shortName(solved.definition.name)});
            rememberItem(solved.packItem, true, pack);
        }
        m_profile.savedGames.remove(name);
        return before;
    }

    void setConsent(const QStringList& keys, Consent consent) override
    {
        m_profile.packProgress.change([keys, consent](PackProgress& progress) {
            for (const QString& key : keys) {
                progress.agreedPictures.insert(key);
                if (consent == Consent::Unblurred)
                    progress.unblurredPictures.insert(key);
                else
                    progress.unblurredPictures.erase(key);
            }
        });
    }

private:
    Consent storedConsentTo(const QString& key) const override
    {
        return m_profile.packProgress.value().consentTo(key);
    }

    /// Returns null if the game went on for longer than a run can record.
    static const Run* wholeRunOf(const MazeOutcome& outcome)
    {
        return std::ssize(outcome.run.commands) == outcome.result.ticks ? &outcome.run : nullptr;
    }

    void finishItem(const QString& key, const PackProgress::Finished& item)
    {
        m_profile.packProgress.add({.finished = {{key, item}}});
    }

    void rememberItem(const QString& key, bool isFinished, const QString& pack)
    {
        if (!pack.isEmpty())
            m_profile.lastVisit.setPlace({LastPlace::Kind::PackItem, key, isFinished, pack});
    }

    Profile& m_profile;
};

} // namespace

std::shared_ptr<Scorekeeper> Scorekeeper::of(Profile& profile)
{
    return std::make_shared<ProfileScorekeeper>(profile);
}

Consent Scorekeeper::consentTo(const QString& key) const
{
    return std::max(storedConsentTo(key),
                    BuiltInPacks::hasPicture(key) ? Consent::UnderSettings : Consent::NotGiven);
}

void Scorekeeper::setConsent(const QStringList& keys, Consent consent)
{
    for (const QString& key : keys)
        m_consents[key] = consent;
}

} // namespace raymaze
