#pragma once

#include "core/course/SavedGame.h"
#include "core/pack/Consent.h"

namespace raymaze {

struct Profile;

/// An attempt at a maze that has been won or lost.
struct MazeOutcome {
    /// A defeat is a result too in an expedition, which few players finish.
    static bool isResult(const Course& course, bool isWon)
    {
        return isWon || course.series().isExpedition();
    }

    Course course;
    const Run& run;
    bool isWon = false;
    Record result;
    /// Par::basisOf() the maze, if the course has a par.
    int parBasis = 0;
    /// The treasure and the secrets that were found.
    std::set<Square> found;
    /// The source of the pack that the maze belongs to, if any.
    QString pack;
};

/// A game's only way to the records, the saved games, and what the player has said to pictures.
/// This base class stores nothing, and so serves play-tests.
class Scorekeeper {
public:
    /// Returns a scorekeeper that stores everything in the player's profile.
    static std::shared_ptr<Scorekeeper> of(Profile& profile);

    explicit Scorekeeper(Consents consents = {}) : m_consents(std::move(consents)) {}
    virtual ~Scorekeeper() = default;

    /// Returns what the player has said to a picture, or to a pack's ten, by its key.
    Consent consentTo(const QString& key) const;
    virtual void setConsent(const QStringList& keys, Consent consent);

    virtual bool keepsResults() const { return false; }
    virtual int streak(Daily /*today*/) const { return 0; }
    virtual std::optional<Record> best(const std::optional<QString>& /*recordName*/) const
    {
        return std::nullopt;
    }
    virtual std::optional<Run> bestRun(const std::optional<QString>& /*recordName*/) const
    {
        return std::nullopt;
    }

    /// Looks up a game by its saveName(). Returns null if no such game is under way.
    virtual std::shared_ptr<const SavedGame> savedGame(const QString& /*name*/) const
    {
        return nullptr;
    }
    virtual void save(const QString& /*name*/, const SavedGame& /*game*/) {}

    // Each of these stores a result, removes the saved game of that name, and returns the previous
    // record.
    virtual std::optional<Record> submit(const QString& /*name*/, const MazeOutcome& /*outcome*/)
    {
        return std::nullopt;
    }
    virtual std::optional<Record> submit(const QString& /*name*/, const UncannyGame& /*solved*/,
                                         const QString& /*pack*/)
    {
        return std::nullopt;
    }

private:
    virtual Consent storedConsentTo(const QString& key) const { return consentIn(m_consents, key); }

    Consents m_consents;
};

/// Says when a game in play is due to be saved again. That is often enough for a killed program to
/// lose less than ten seconds, even on a slow disk.
class Autosave {
public:
    bool isDueAfter(std::chrono::nanoseconds elapsed)
    {
        m_unsaved += elapsed;
        if (m_unsaved < std::chrono::seconds(5))
            return false;
        m_unsaved = {};
        return true;
    }

private:
    std::chrono::nanoseconds m_unsaved{};
};

} // namespace raymaze
