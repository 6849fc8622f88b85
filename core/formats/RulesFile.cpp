#include "core/formats/RulesFile.h"

#include "core/formats/JsonWriter.h"
#include "core/formats/OwnRulesFields.h"

#include <QJsonArray>

namespace raymaze {
namespace {

QStringList tenStrings(JsonFields& fields, const QString& name)
{
    QStringList items = fields.strings(name);
    if (items.size() != digitCount)
        fields.fail(FileError::Cause::WrongCount, name, QString::number(items.size()),
                    QString::number(digitCount));
    items.resize(digitCount);
    return items;
}

template <typename Enum, std::size_t Count>
ForEachDigit<Enum> tenChoices(JsonFields& fields, const QString& name,
                              const EnumNames<Enum, Count>& choices)
{
    const QStringList items = tenStrings(fields, name);
    ForEachDigit<Enum> values{};
    for (int digit = 0; digit < digitCount; ++digit) {
        if (const auto value = choices.find(items[digit]))
            values[digit] = *value;
        else
            fields.fail(name, {FileError::Cause::UnknownValue,
                               {.row = digit + 1},
                               items[digit],
                               choices.all().join(", ")});
    }
    return values;
}

template <typename Value, typename Spell>
QJsonArray spelledOut(const ForEachDigit<Value>& values, Spell spell)
{
    QJsonArray list;
    for (const Value& value : values)
        list.append(spell(value));
    return list;
}

/// Looks a type up. An unknown name is kept, for validation to report.
TileType typeNamed(const QString& name, const std::vector<OwnType>& ownTypes)
{
    if (const auto builtIn = moveTypeNames.find(name))
        return *builtIn;
    const auto own = std::ranges::find(ownTypes, name.trimmed().toLower(),
                                       [](const OwnType& type) { return type.name.toLower(); });
    return own != ownTypes.end() ? own->name : name.trimmed();
}

} // namespace

Ruleset readRulesetFields(JsonFields& fields)
{
    Ruleset rules;
    readOwnRules(fields, rules);
    // Version 1 has a fixed list of types, so any other name makes the file unreadable.
    if (fields.version() == 1 && !rules.hasOwnRules())
        std::ranges::copy(tenChoices(fields, "types", moveTypeNames), rules.types.begin());
    else
        std::ranges::transform(
            tenStrings(fields, "types"), rules.types.begin(),
            [&rules](const QString& name) { return typeNamed(name, rules.ownTypes); });
    rules.pick = fields.choice("pick", pickNames);
    rules.targetOffset = int(fields.wholeNumber("targetOffset", 0, 9));
    rules.borderTurnsBack = fields.flag("borderTurnsBack");
    rules.grouping = fields.choice("grouping", groupingNames);
    std::ranges::transform(tenStrings(fields, "words"), rules.words.begin(),
                           [](const QString& word) { return word.trimmed().toUpper(); });
    rules.orders = tenChoices(fields, "orders", orderNames);
    rules.orderFrom = fields.choice("orderFrom", orderFromNames);
    rules.specialNumber = fields.choice("specialNumber", specialNumberNames);
    rules.mistakes = fields.choice("mistakes", mistakesNames);
    return rules;
}

void writeRulesetFields(JsonWriter& file, const Ruleset& rules)
{
    file.addUnlessEmpty("text", rules.text);
    file.add("types", spelledOut(rules.types, spellingOf));
    file.add("pick", pickNames.of(rules.pick));
    file.add("targetOffset", rules.targetOffset);
    file.add("borderTurnsBack", rules.borderTurnsBack);
    file.add("grouping", groupingNames.of(rules.grouping));
    file.add("words", QJsonArray::fromStringList({rules.words.begin(), rules.words.end()}));
    file.add("orders", spelledOut(rules.orders, [](Order order) { return orderNames.of(order); }));
    file.add("orderFrom", orderFromNames.of(rules.orderFrom));
    file.add("specialNumber", specialNumberNames.of(rules.specialNumber));
    file.add("mistakes", mistakesNames.of(rules.mistakes));
    writeOwnRules(file, rules);
}

RulesDefinition readRulesDefinition(JsonFields& fields)
{
    RulesDefinition definition{readRulesetFields(fields)};
    definition.name = fields.optionalString("name");
    definition.author = fields.remark("author");
    if (fields.has("base")) {
        JsonFields base = fields.object("base");
        definition.base = {base.choice("rules", builtInRulesNames),
                           base.has("ruleseed") ? int(base.wholeNumber("ruleseed", 0, lastRuleseed))
                                                : plainRuleseed};
    }
    return definition;
}

void writeRulesDefinition(JsonWriter& file, const RulesDefinition& definition)
{
    file.addUnlessEmpty("name", definition.name);
    file.addUnlessEmpty("author", definition.author);
    if (definition.base)
        file.add("base", QJsonObject{{"rules", builtInRulesNames.of(definition.base->rules)},
                                     {"ruleseed", definition.base->ruleseed}});
    writeRulesetFields(file, definition.rules);
}

Loaded<RulesDefinition> parseRules(const QString& text)
{
    JsonFields fields = JsonFields::parse(text, rulesFormat, uncannyVersion);
    return fields.result(readRulesDefinition(fields));
}

QByteArray rulesFile(const RulesDefinition& definition)
{
    JsonWriter file(rulesFormat, uncannyVersion);
    writeRulesDefinition(file, definition);
    return file.bytes();
}

} // namespace raymaze
