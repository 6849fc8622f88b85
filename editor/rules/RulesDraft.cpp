#include "editor/rules/RulesDraft.h"

#include "core/formats/RulesFile.h"
#include "editor/wording/ProblemWords.h"

namespace raymaze {
namespace {

/// Calls `visit` with a field's number, and that field of each ruleset.
template <typename Visitor, typename... Rulesets>
void forEachField(Visitor visit, Rulesets&... rulesets)
{
    std::size_t index = 0;
    for (int digit = 0; digit < digitCount; ++digit) {
        visit(index++, rulesets.types[digit]...);
        visit(index++, rulesets.words[digit]...);
        visit(index++, rulesets.orders[digit]...);
    }
    visit(index++, rulesets.pick...);
    visit(index++, rulesets.targetOffset...);
    visit(index++, rulesets.borderTurnsBack...);
    visit(index++, rulesets.grouping...);
    visit(index++, rulesets.orderFrom...);
    visit(index++, rulesets.specialNumber...);
    visit(index, rulesets.mistakes...);
}

/// Takes in new rules. A field that they change counts as the author's if it differs from the base.
void author(AuthoredRules& authored, const Ruleset& rules)
{
    const Ruleset base = authored.baseRules();
    forEachField(
        [&](std::size_t index, const auto& before, const auto& after, const auto& ofBase) {
            if (before != after)
                authored.setByAuthor[index] = after != ofBase;
        },
        authored.rules, rules, base);
    authored.rules = rules;
}

AuthoredRules authoredFrom(const RulesDocument& document)
{
    AuthoredRules authored{document};
    authored.rules = authored.baseRules();
    author(authored, document.rules);
    return authored;
}

} // namespace

RulesDraft::RulesDraft(const RulesDocument& document)
    : ValueDocument(authoredFrom(document))
    , m_job(*this, [this](const std::vector<Health>& health) { adopt(health); })
{
    connect(this, &Document::changed, this, &RulesDraft::analyse);
    analyse();
}

RulesDocument RulesDraft::blank()
{
    return {RulesChoice().inForce(), {}, RulesDocument::Base{}};
}

QByteArray RulesDraft::bytes() const
{
    return rulesFile(value());
}

void RulesDraft::changeRules(const Ruleset& rules, Gesture gesture)
{
    edit(tr("Change a rule"), [&](AuthoredRules& authored) { author(authored, rules); }, gesture);
}

void RulesDraft::changeBase(RulesDocument::Base base, Gesture gesture)
{
    if (base == value().base.value_or(RulesDocument::Base{}))
        return;
    edit(
        tr("Change the base"),
        [base](AuthoredRules& authored) {
            authored.base = base;
            const Ruleset baseRules = authored.baseRules();
            forEachField(
                [&](std::size_t index, auto& own, const auto& ofBase) {
                    if (!authored.setByAuthor[index])
                        own = ofBase;
                },
                authored.rules, baseRules);
        },
        gesture);
}

void RulesDraft::analyse()
{
    if (std::exchange(m_analysed, value().rules) == value().rules)
        return;
    m_job.cancel();
    m_health.clear();
    std::vector<Issue> list;
    for (const UncannyProblem& problem : validateWords(value().rules)) {
        const auto restore = [this, digit = problem.digit] {
            Ruleset rules = value().rules;
            rules.words[digit] = value().baseRules().words[digit];
            changeRules(rules);
        };
        list.push_back({ProblemWords::describe({problem}).front(), false, Square{0, problem.digit},
                        tr("Use the base's word"), restore});
    }
    if (list.empty()) {
        list.push_back({tr("Not checked yet"), true, {}, tr("Check now"), [this] { measure(); }});
        measure();
    }
    setIssues(std::move(list));
}

void RulesDraft::measure()
{
    m_job.start([rules = value().rules](const KeepGoing& keepGoing) {
        return measureHealth(rules, keepGoing);
    });
}

void RulesDraft::adopt(const std::vector<Health>& health)
{
    m_health = health;
    std::vector<Issue> list;
    for (const Health& ofSize : health) {
        if (!ofSize.sample)
            list.push_back({ProblemWords::describe(
                                {{.kind = UncannyProblem::Kind::NoBoardFound, .size = ofSize.size}})
                                .front()});
    }
    setIssues(std::move(list));
}

} // namespace raymaze
