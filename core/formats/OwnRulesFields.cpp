#include "core/formats/OwnRulesFields.h"

#include "core/formats/BoardRows.h"
#include "core/formats/JsonFields.h"
#include "core/formats/JsonWriter.h"

namespace raymaze {
namespace {

/// Reads each field of an object as a named part, and returns the parts in the order of their
/// names.
template <typename Part>
std::vector<Part> readNamedParts(JsonFields& fields, const QString& field,
                                 Part (*read)(JsonFields& all, const QString& name))
{
    std::vector<Part> parts;
    if (!fields.has(field))
        return parts;
    JsonFields all = fields.object(field);
    for (const QString& key : fields.namesIn(field)) {
        parts.push_back(read(all, key.trimmed()));
        if (fields.error())
            break;
    }
    std::ranges::sort(parts, {}, &Part::name);
    return parts;
}

OwnType readOwnType(JsonFields& all, const QString& name)
{
    JsonFields type = all.object(name);
    const bool givesTarget = type.has("target");
    if (givesTarget == type.has("opens"))
        all.fail(FileError::Cause::OneFormulaNeeded, name);
    const Formula formula = givesTarget ? Formula(type.string("target"), FormulaUse::Target)
                                        : Formula(type.string("opens"), FormulaUse::Opens);
    return {name, formula, type.optionalString("text"),
            type.has("reach") ? type.choice("reach", moveReachNames) : MoveReach::Step};
}

Counter readCounter(JsonFields& all, const QString& name)
{
    JsonFields counter = all.object(name);
    const auto bound = [&counter](const QString& field, int usual) {
        return counter.has(field) ? int(counter.wholeNumber(field, -Counter::limit, Counter::limit))
                                  : usual;
    };
    return {name,
            {counter.string("initial"), FormulaUse::Initial},
            {counter.string("update"), FormulaUse::Update},
            bound("min", -Counter::limit),
            bound("max", Counter::limit),
            counter.optionalString("text")};
}

CodeRule readCode(JsonFields& codes, const QString& size)
{
    if (!codes.hasObject(size))
        return codeRuleSpelled(codes.string(size));
    JsonFields code = codes.object(size);
    return OwnCode{{code.string("formula"), FormulaUse::Code},
                   code.has("digits") ? int(code.wholeNumber("digits", 1, OwnCode::mostDigits)) : 1,
                   code.optionalString("text")};
}

void readCodes(JsonFields& fields, Ruleset& rules)
{
    constexpr EnumNames<int, boardSizes.size()> sizes{{"3", "4", "5", "6", "7", "8"}};
    JsonFields codes = fields.object("codes");
    for (const QString& size : codes.names()) {
        const std::optional<int> index = sizes.find(size);
        if (!index)
            fields.fail(FileError::Cause::UnknownValue, "codes", size, sizes.all().join(", "));
        else if (codes.has(size))
            rules.codes[*index] = readCode(codes, size);
    }
}

DigitSet readDigits(JsonFields& fields)
{
    const QString text = fields.string("digits");
    DigitSet digits;
    for (int column = 0; column < text.size(); ++column) {
        if (text[column].isDigit())
            digits.set(text[column].digitValue());
        else if (!isDigitSeparator(text[column]))
            fields.fail("digits",
                        {FileError::Cause::NotADigit, {.column = column + 1}, text[column]});
    }
    if (digits.any())
        return digits;
    fields.fail(FileError::Cause::UnknownValue, "digits", text, "0 ... 9");
    return allDigits;
}

JsonWriter writerOfTypes(const std::vector<OwnType>& types)
{
    JsonWriter all;
    for (const OwnType& type : types) {
        JsonWriter fields;
        if (type.reach != MoveReach::Step)
            fields.add("reach", moveReachNames.of(type.reach));
        fields.add(type.formula.use() == FormulaUse::Target ? "target" : "opens",
                   type.formula.text());
        fields.addUnlessEmpty("text", type.text);
        all.add(type.name, fields);
    }
    return all;
}

JsonWriter writerOfCounters(const std::vector<Counter>& counters)
{
    JsonWriter all;
    for (const Counter& counter : counters) {
        JsonWriter fields;
        fields.add("initial", counter.initial.text());
        fields.add("update", counter.update.text());
        fields.add("min", counter.min);
        fields.add("max", counter.max);
        fields.addUnlessEmpty("text", counter.text);
        all.add(counter.name, fields);
    }
    return all;
}

JsonWriter writerOfCodes(const Ruleset& rules)
{
    JsonWriter all;
    for (const int size : boardSizes) {
        const QString name = QString::number(size);
        const auto* own = std::get_if<OwnCode>(&rules.codeEntry(size));
        if (std::holds_alternative<NoCode>(rules.codeEntry(size))) {
            all.add(name, "none");
        } else if (own && own->digits == 1 && own->text.isEmpty()) {
            all.add(name, own->formula.text());
        } else if (own) {
            JsonWriter fields;
            fields.add("formula", own->formula.text());
            fields.add("digits", own->digits);
            fields.addUnlessEmpty("text", own->text);
            all.add(name, fields);
        }
    }
    return all;
}

} // namespace

void readOwnRules(JsonFields& fields, Ruleset& rules)
{
    rules.text = fields.optionalText("text");
    if (fields.has("digits"))
        rules.digits = readDigits(fields);
    rules.ownTypes = readNamedParts(fields, "ownTypes", readOwnType);
    fields.forgetNoteBefore(3, "counters");
    rules.counters = readNamedParts(fields, "counters", readCounter);
    if (fields.has("finish"))
        rules.finish = Formula(fields.string("finish"), FormulaUse::Finish);
    if (fields.has("codes"))
        readCodes(fields, rules);
    rules.bindFormulas();
}

void writeOwnRules(JsonWriter& file, const Ruleset& rules)
{
    QString digits;
    for (int digit = 0; digit < digitCount && !rules.digits.all(); ++digit)
        digits += rules.digits[digit] ? QString::number(digit) : QString();
    file.addUnlessEmpty("digits", digits);
    file.addUnlessEmpty("ownTypes", writerOfTypes(rules.ownTypes));
    file.addUnlessEmpty("counters", writerOfCounters(rules.counters));
    if (rules.finish)
        file.add("finish", rules.finish->text());
    file.addUnlessEmpty("codes", writerOfCodes(rules));
}

} // namespace raymaze
