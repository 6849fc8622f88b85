#include "editor/rules/RulesDocument.h"

#include "core/base/Background.h"
#include "core/formats/RulesFile.h"
#include "core/wording/ProblemWords.h"

#include <QtConcurrentRun>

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

AuthoredRules authoredFrom(const RulesDefinition& definition)
{
    AuthoredRules authored{definition};
    authored.rules = authored.baseRules();
    author(authored, definition.rules);
    return authored;
}

LiveText describeLive(const UncannyProblem& problem)
{
    return [problem] { return ProblemWords::describe({problem}).front(); };
}

} // namespace

RulesDocument::RulesDocument(const RulesDefinition& definition)
    : ValueDocument(authoredFrom(definition))

{
    connect(this, &Document::changed, this, &RulesDocument::analyse);
    analyse();
}

RulesDefinition RulesDocument::blank()
{
    return {RulesChoice().inForce(), {}, RulesDefinition::Base{}};
}

QByteArray RulesDocument::bytes() const
{
    return rulesFile(value());
}

bool RulesDocument::replaceContent(const LiveText& undoText, const AnyFile& file)
{
    const auto* definition = std::get_if<RulesDefinition>(&file);
    if (definition)
        change(undoText, authoredFrom(*definition));
    return definition != nullptr;
}

void RulesDocument::changeRules(const Ruleset& rules, Gesture gesture)
{
    edit(
        LIVE_TR("Change a rule"), [&](AuthoredRules& authored) { author(authored, rules); },
        gesture);
}

void RulesDocument::changeBase(RulesDefinition::Base base, Gesture gesture)
{
    if (base == value().base.value_or(RulesDefinition::Base{}))
        return;
    edit(
        LIVE_TR("Change the base"),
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

void RulesDocument::analyse()
{
    if (m_analysed == value().rules)
        return;
    m_analysed = value().rules;
    cancelWork();
    m_stats.clear();
    std::vector<ProblemEntry> list;
    for (const UncannyProblem& problem : validateWords(value().rules)) {
        const auto restore = [this, digit = problem.digit] {
            Ruleset rules = value().rules;
            rules.words[digit] = value().baseRules().words[digit];
            changeRules(rules);
        };
        list.push_back({describeLive(problem), false, Square{0, problem.digit},
                        LIVE_TR("Use the base's word"), restore});
    }
    if (list.empty()) {
        list.push_back(
            {LIVE_TR("Not checked yet"), true, {}, LIVE_TR("Check now"), [this] { measure(); }});
        measure();
    }
    setProblems(std::move(list));
}

void RulesDocument::measure()
{
    const auto work = QtConcurrent::run(
        backgroundPool(), [rules = value().rules](QPromise<std::vector<RulesetStats>>& promise) {
            promise.addResult(measureRuleset(rules, reportTo(promise)));
        });
    followWork(QFuture<void>(work), [this, work] { adopt(work.result()); });
}

void RulesDocument::adopt(const std::vector<RulesetStats>& stats)
{
    m_stats = stats;
    std::vector<ProblemEntry> list;
    for (const RulesetStats& ofSize : stats) {
        if (!ofSize.sample)
            list.push_back(
                {describeLive({.kind = UncannyProblem::Kind::NoBoardFound, .size = ofSize.size})});
    }
    setProblems(std::move(list));
}

} // namespace raymaze
