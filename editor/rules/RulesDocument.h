#pragma once

#include "core/uncanny/RulesetStats.h"
#include "editor/document/ValueDocument.h"

#include <bitset>

namespace raymaze {

/// A ruleset, and which of its fields its author has set. Each entry of a list is a field.
struct AuthoredRules : RulesDefinition {
    /// They keep their values under a new base, even after a base that happened to agree.
    std::bitset<3 * digitCount + 7> setByAuthor;

    const RulesDefinition& definition() const { return *this; }
    Ruleset baseRules() const { return baseChoice().inForce(); }
    bool operator==(const AuthoredRules&) const = default;
};

/// A ruleset in the editor. Its statistics are measured in the background after each change.
class RulesDocument : public ValueDocument<AuthoredRules> {
    Q_OBJECT

public:
    explicit RulesDocument(const RulesDefinition& definition);

    static RulesDefinition blank();

    QString suffix() const override { return "ruleseed"; }
    QByteArray bytes() const override;
    AnyFile content() const override { return value().definition(); }

    void changeRules(const Ruleset& rules, Gesture gesture = noGesture);
    void changeBase(RulesDefinition::Base base, Gesture gesture = noGesture);

    /// By size. Empty while it is being measured, or a word is invalid.
    const std::vector<RulesetStats>& stats() const { return m_stats; }

private:
    bool replaceContent(const LiveText& undoText, const AnyFile& file) override;
    void analyse();
    void measure();
    void adopt(const std::vector<RulesetStats>& stats);

    std::optional<Ruleset> m_analysed;
    std::vector<RulesetStats> m_stats;
};

} // namespace raymaze
