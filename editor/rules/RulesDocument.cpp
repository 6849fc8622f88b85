#include "editor/rules/RulesDocument.h"

#include "core/formats/RulesFile.h"
#include "core/uncanny/LogicMazes.h"
#include "core/validation/RulesTrial.h"
#include "core/validation/UncannyValidation.h"
#include "core/wording/ProblemWords.h"
#include "core/wording/Samples.h"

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

/// Sets new rules. A field that they change counts as the author's if it differs from the base.
void applyEdits(AuthoredRules& authored, const Ruleset& rules)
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

} // namespace

AuthoredRules::AuthoredRules(const RulesDefinition& definition) : RulesDefinition(definition)
{
    rules = baseRules();
    applyEdits(*this, definition.rules);
}

bool canRenameOwnType(const Ruleset& rules, int index, const QString& name)
{
    for (int other = 0; other < std::ssize(rules.ownTypes); ++other) {
        if (other != index && rules.ownTypes[other].name.toLower() == name.toLower())
            return false;
    }
    return isFreeTypeName(name);
}

void renameOwnType(Ruleset& rules, int index, const QString& name)
{
    std::ranges::replace(rules.types, TileType(rules.ownTypes.at(index).name), TileType(name));
    rules.ownTypes.at(index).name = name;
}

void addOwnType(Ruleset& rules, OwnType type)
{
    const QString stem = type.name;
    for (int number = 2; !canRenameOwnType(rules, int(rules.ownTypes.size()), type.name); ++number)
        type.name = (stem + u' ' + QString::number(number)).trimmed();
    rules.ownTypes.push_back(std::move(type));
}

void removeOwnType(Ruleset& rules, int index, const Ruleset& base)
{
    for (int digit = 0; digit < digitCount; ++digit) {
        if (rules.types[digit] == TileType(rules.ownTypes.at(index).name))
            rules.types[digit] = base.types[digit];
    }
    rules.ownTypes.erase(rules.ownTypes.begin() + index);
}

bool canRenameCounter(const Ruleset& rules, int index, const QString& name)
{
    QStringList others = rules.counterNames();
    if (index < others.size())
        others.removeAt(index);
    return isFreeCounterName(name) && !others.contains(name, Qt::CaseInsensitive);
}

void addCounter(Ruleset& rules, Counter counter)
{
    const QString given = counter.name;
    const QString stem = isFreeCounterName(given) ? given : "counter";
    for (char16_t letter = u'B'; !canRenameCounter(rules, int(rules.counters.size()), counter.name);
         ++letter)
        counter.name = stem + letter;
    counter.update = {counter.update.textWithRenamed(given, counter.name), FormulaUse::Update};
    rules.counters.push_back(std::move(counter));
}

RulesDocument::RulesDocument(const RulesDefinition& definition)
    : ValueDocument(AuthoredRules(definition))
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

void RulesDocument::changeRules(const Ruleset& rules, Gesture gesture)
{
    editRules(LIVE_TR("Change a rule"), [&rules](Ruleset& edited) { edited = rules; }, gesture);
}

void RulesDocument::editRules(const LiveText& undoText, const std::function<void(Ruleset&)>& apply,
                              Gesture gesture)
{
    Ruleset rules = value().rules;
    apply(rules);
    rules.bindFormulas();
    edit(undoText, [&rules](AuthoredRules& authored) { applyEdits(authored, rules); }, gesture);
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

void RulesDocument::startFrom(const RulesDefinition& example)
{
    const auto isNamedAs = [this](LogicRules each) {
        return BuiltInPacks::translated(each).name == value().name;
    };
    const bool keepsName =
        !value().name.isEmpty() && std::ranges::none_of(logicRulesNames.values(), isNamedAs);
    change(LIVE_TR("Start from the gallery"),
           AuthoredRules({example.rules, keepsName ? value().name : example.name,
                          RulesDefinition::Base{}, value().author}));
}

bool RulesDocument::hasMistakes() const
{
    return !validateFields(value().rules).empty();
}

std::optional<Ruleset> RulesDocument::measurableRules() const
{
    Ruleset rules = value().rules;
    for (const UncannyProblem& problem : validateFields(rules)) {
        if (!problem.isOfAWord())
            return std::nullopt;
        rules.words[problem.digit] =
            m_lastMeasurable.value_or(value().baseRules()).words[problem.digit];
    }
    return rules;
}

void RulesDocument::analyse()
{
    if (m_analysed == value().rules)
        return;
    m_analysed = value().rules;
    const std::optional<Ruleset> rules = measurableRules();
    if (rules && rules != m_lastMeasurable) {
        m_lastMeasurable = rules;
        measure();
    }
    listProblems();
}

void RulesDocument::measure()
{
    const auto work = [rules = m_lastMeasurable.value()](const ProgressCallback& reportProgress) {
        MeasuredRules measured{rules, measureRuleset(rules, reportProgress)};
        std::vector<int> withoutBoard;
        for (const RulesetStats& stats : measured.stats) {
            if (stats.boards.empty())
                withoutBoard.push_back(stats.size);
        }
        measured.problems = explainMissingBoards(rules, withoutBoard);
        std::ranges::copy(findIdleParts(rules), std::back_inserter(measured.problems));
        return measured;
    };
    runInBackground(work, [this](MeasuredRules measured) {
        m_measured = std::move(measured);
        listProblems();
    });
}

ProblemEntry RulesDocument::entryOf(const UncannyProblem& problem)
{
    using enum UncannyProblem::Kind;
    ProblemEntry entry{[problem] { return ProblemWords::describe(problem); }, problem.isWarning()};
    const int digit = problem.digit;
    const std::vector<OwnType>& ownTypes = value().rules.ownTypes;
    if (problem.isOfAWord()) {
        entry.place = {int(RulesPart::Word), digit};
        entry.fixName = LIVE_TR("Use the base's word");
        entry.fix = [this, digit, name = entry.fixName] {
            editRules(name, [&](Ruleset& rules) {
                rules.words[digit] = value().baseRules().words[digit];
            });
        };
    } else if (problem.kind == UnknownType ||
               (problem.kind == TypeNeverOpens && !value().rules.ownType(problem.text))) {
        entry.place = {int(RulesPart::Type), digit};
    } else if (problem.kind == MistakeInType || problem.kind == ReservedName ||
               problem.kind == TypeNeverOpens) {
        entry.place = {
            int(RulesPart::OwnType),
            int(std::ranges::find(ownTypes, problem.text, &OwnType::name) - ownTypes.begin())};
    } else if (problem.kind == MistakeInCode || problem.kind == CodeNeedsDigits) {
        entry.place = {int(RulesPart::Code), problem.size};
    } else if (problem.kind == MistakeInFinish) {
        entry.place = {int(RulesPart::Finish), 0};
    } else if (problem.isOfACounter()) {
        entry.place = {int(RulesPart::Counter), problem.index};
    }
    return entry;
}

void RulesDocument::listProblems()
{
    std::vector<ProblemEntry> list;
    for (const UncannyProblem& problem : validateFields(value().rules))
        list.push_back(entryOf(problem));
    if (isMeasuredAsItIs()) {
        for (const UncannyProblem& problem : m_measured->problems)
            list.push_back(entryOf(problem));
    } else if (list.empty()) {
        list.push_back(notCheckedYet([this] { measure(); }));
    }
    setProblems(std::move(list));
}

} // namespace raymaze
