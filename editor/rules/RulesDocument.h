#pragma once

#include "core/uncanny/RulesetStats.h"
#include "editor/document/ValueDocument.h"

#include <bitset>

namespace raymaze {

struct UncannyProblem;

/// A ruleset, and which of its fields its author has set. Each entry of a list is a field.
struct AuthoredRules : RulesDefinition {
    /// Counts every field that differs from the base as set by the author.
    explicit AuthoredRules(const RulesDefinition& definition);

    /// They keep their values under a new base, even after a base that happened to agree.
    std::bitset<3 * digitCount + 7> setByAuthor;

    const RulesDefinition& definition() const { return *this; }
    Ruleset baseRules() const { return baseChoice().inForce(); }
    bool operator==(const AuthoredRules&) const = default;
};

// Changes to a ruleset's own types that keep the digits' types in step with them.

/// Whether the own type at that index may take a name. Letter case makes no difference.
bool canRenameOwnType(const Ruleset& rules, int index, const QString& name);
void renameOwnType(Ruleset& rules, int index, const QString& name);
/// At the end. If its name is taken, it gets a number.
void addOwnType(Ruleset& rules, OwnType type);
/// Its digits get their types from the base again.
void removeOwnType(Ruleset& rules, int index, const Ruleset& base);

/// Where a problem of a ruleset is. It is the x of the problem's place, whose y is a digit, the
/// index of an own type, or a size.
enum class RulesPart { Word, Type, OwnType, Code };

/// A ruleset, and what its boards of each size are like.
struct MeasuredRules {
    Ruleset rules;
    std::vector<RulesetStats> stats;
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
    /// Changes a copy of the rules by a function.
    void editRules(const LiveText& undoText, const std::function<void(Ruleset&)>& apply,
                   Gesture gesture = noGesture);
    void changeBase(RulesDefinition::Base base, Gesture gesture = noGesture);

    /// The last that were measured. A wrong word is replaced by the last right one, and a mistake
    /// in a type or a formula leaves all as it was.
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
    /// The last rules that could be measured, which may still be under way.
    std::optional<Ruleset> m_lastMeasurable;
    std::optional<MeasuredRules> m_measured;
};

} // namespace raymaze
