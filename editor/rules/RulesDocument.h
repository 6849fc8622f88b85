#pragma once

#include "core/uncanny/RulesetStats.h"
#include "core/validation/UncannyValidation.h"
#include "editor/document/ValueDocument.h"

#include <bitset>

namespace raymaze {

/// A ruleset, and which of its fields its author has set. Each digit's type, word and order count
/// as separate fields.
struct AuthoredRules : RulesDefinition {
    /// Counts every field that differs from the base as set by the author.
    explicit AuthoredRules(const RulesDefinition& definition);

    /// These fields keep their values when the base changes, even if an earlier base agreed.
    std::bitset<3 * digitCount + 7> setByAuthor;

    const RulesDefinition& definition() const { return *this; }
    Ruleset baseRules() const { return baseChoice().inForce(); }
    bool operator==(const AuthoredRules&) const = default;
};

// These edit a ruleset's own types, and keep the digits' types in step with them.

/// Tells whether the own type at that index may take a name. Letter case makes no difference.
bool canRenameOwnType(const Ruleset& rules, int index, const QString& name);
void renameOwnType(Ruleset& rules, int index, const QString& name);
/// Appends an own type. If its name is taken, a number is added to it.
void addOwnType(Ruleset& rules, OwnType type);
/// Removes an own type. The digits that had it get their types from the base again.
void removeOwnType(Ruleset& rules, int index, const Ruleset& base);

bool canRenameCounter(const Ruleset& rules, int index, const QString& name);
/// Appends a counter. If its name is taken, a letter is added to it.
void addCounter(Ruleset& rules, Counter counter);

/// The part of a ruleset that has a problem. It is the x of the problem's place, whose y is a
/// digit, the index of an own type or a counter, or a board's size.
enum class RulesPart { Word, Type, OwnType, Counter, Finish, Code };

/// A ruleset with the statistics of its boards of each size.
struct MeasuredRules {
    Ruleset rules;
    std::vector<RulesetStats> stats;
    /// What only trying the rules can show.
    UncannyProblems problems;
};

/// A ruleset in the editor. Its statistics are measured in the background after each change.
class RulesDocument : public ValueDocument<AuthoredRules, RulesDefinition> {
    Q_OBJECT

public:
    explicit RulesDocument(const RulesDefinition& definition);

    static RulesDefinition blank();

    QString suffix() const override { return "ruleseed"; }
    QByteArray bytes() const override;

    void changeRules(const Ruleset& rules, Gesture gesture = noGesture);
    /// Applies a function to a copy of the rules, and makes the result an undo step.
    void editRules(const LiveText& undoText, const std::function<void(Ruleset&)>& apply,
                   Gesture gesture = noGesture);
    void changeBase(RulesDefinition::Base base, Gesture gesture = noGesture);
    /// Replaces all the rules, and the name unless the author has typed one.
    void startFrom(const RulesDefinition& example);

    /// Returns the last rules that were measured. A wrong word is measured as the last right one.
    /// While a type or a formula has a mistake, nothing new is measured.
    const std::optional<MeasuredRules>& measured() const { return m_measured; }
    bool isMeasuredAsItIs() const { return m_measured && m_measured->rules == value().rules; }
    bool hasMistakes() const;

private:
    void analyse();
    void measure();
    std::optional<Ruleset> measurableRules() const;
    ProblemEntry entryOf(const UncannyProblem& problem);
    void listProblems();

    std::optional<Ruleset> m_analysed;
    /// The last rules that were fit to be measured. Their measurement may still be under way.
    std::optional<Ruleset> m_lastMeasurable;
    std::optional<MeasuredRules> m_measured;
};

} // namespace raymaze
