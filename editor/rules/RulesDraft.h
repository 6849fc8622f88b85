#pragma once

#include "core/uncanny/Health.h"
#include "editor/document/Job.h"
#include "editor/document/ValueDocument.h"

#include <bitset>

namespace raymaze {

/// A ruleset, and which of its fields its author has set. Each entry of a list is a field.
struct AuthoredRules : RulesDocument {
    /// They keep their values under a new base, even after a base that happened to agree.
    std::bitset<3 * digitCount + 7> setByAuthor;

    const RulesDocument& document() const { return *this; }
    Ruleset baseRules() const { return baseChoice().inForce(); }
    bool operator==(const AuthoredRules&) const = default;
};

/// A ruleset in the editor. Its health is measured in the background after each change.
class RulesDraft : public ValueDocument<AuthoredRules> {
    Q_OBJECT

public:
    explicit RulesDraft(const RulesDocument& document);

    static RulesDocument blank();

    QString suffix() const override { return "ruleseed"; }
    QByteArray bytes() const override;
    AnyFile content() const override { return value().document(); }

    void changeRules(const Ruleset& rules, Gesture gesture = noGesture);
    void changeBase(RulesDocument::Base base, Gesture gesture = noGesture);

    /// By size. Empty while it is being measured, or a word is invalid.
    const std::vector<Health>& health() const { return m_health; }

private:
    void analyse();
    void measure();
    void adopt(const std::vector<Health>& health);

    std::optional<Ruleset> m_analysed;
    std::vector<Health> m_health;
    Job<std::vector<Health>> m_job;
};

} // namespace raymaze
