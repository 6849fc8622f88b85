#include "core/formats/RulesFile.h"

#include "core/formats/JsonWriter.h"

#include <QJsonArray>

namespace raymaze {
namespace {

constexpr int rulesVersion = 1;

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

template <typename Enum, std::size_t Count>
QJsonArray spelledOut(const ForEachDigit<Enum>& values, const EnumNames<Enum, Count>& names)
{
    QJsonArray list;
    for (const Enum value : values)
        list.append(names.of(value));
    return list;
}

} // namespace

Ruleset readRulesetFields(JsonFields& fields)
{
    Ruleset rules;
    rules.types = tenChoices(fields, "types", moveTypeNames);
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
    file.add("types", spelledOut(rules.types, moveTypeNames));
    file.add("pick", pickNames.of(rules.pick));
    file.add("targetOffset", rules.targetOffset);
    file.add("borderTurnsBack", rules.borderTurnsBack);
    file.add("grouping", groupingNames.of(rules.grouping));
    file.add("words", QJsonArray::fromStringList({rules.words.begin(), rules.words.end()}));
    file.add("orders", spelledOut(rules.orders, orderNames));
    file.add("orderFrom", orderFromNames.of(rules.orderFrom));
    file.add("specialNumber", specialNumberNames.of(rules.specialNumber));
    file.add("mistakes", mistakesNames.of(rules.mistakes));
}

Loaded<RulesDefinition> parseRules(const QString& text)
{
    JsonFields fields = JsonFields::parse(text, rulesFormat, rulesVersion);
    RulesDefinition definition{readRulesetFields(fields)};
    if (fields.has("name"))
        definition.name = fields.string("name");
    if (fields.has("base")) {
        JsonFields base = fields.object("base");
        definition.base = {base.choice("rules", builtInRulesNames),
                           base.has("ruleseed") ? int(base.wholeNumber("ruleseed", 0, lastRuleseed))
                                                : plainRuleseed};
    }
    return fields.result(std::move(definition));
}

QByteArray rulesFile(const RulesDefinition& definition)
{
    JsonWriter file(rulesFormat, rulesVersion);
    if (!definition.name.isEmpty())
        file.add("name", definition.name);
    if (definition.base)
        file.add("base", QJsonObject{{"rules", builtInRulesNames.of(definition.base->rules)},
                                     {"ruleseed", definition.base->ruleseed}});
    writeRulesetFields(file, definition.rules);
    return file.bytes();
}

} // namespace raymaze
