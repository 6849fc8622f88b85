#include "core/wording/FormulaWorking.h"

#include <QCoreApplication>
#include <QStringList>

#include <functional>

namespace raymaze {

namespace {

/// Gives the text that stands for a part, or nothing to go on into its operands.
using Replacement = std::function<std::optional<QString>(const Expression&)>;

QString replaced(const QString& text, TextRange range, std::span<const Expression> parts,
                 const Replacement& replacement)
{
    QString result;
    int copied = range.start;
    for (const Expression& part : parts) {
        const std::optional<QString> whole = replacement(part);
        result += text.sliced(copied, part.range.start - copied) +
                  (whole ? *whole : replaced(text, part.range, part.operands, replacement));
        copied = part.range.end;
    }
    return result + text.sliced(copied, range.end - copied);
}

QString numberInFormula(std::optional<FormulaNumber> number)
{
    if (!number)
        return "?";
    return *number < 0 ? QString("(%1)").arg(*number) : QString::number(*number);
}

QString listInFormula(const Evaluation& evaluation, FormulaName name)
{
    Evaluation::Entries entries;
    evaluation.list(name, entries);
    QStringList digits;
    for (const FormulaNumber digit : entries.all())
        digits << QString::number(digit);
    return u'[' + digits.join(", ") + u']';
}

} // namespace

QString workingOf(const Formula& formula, Evaluation& evaluation)
{
    const Replacement names = [&](const Expression& part) -> std::optional<QString> {
        const auto* name = std::get_if<FormulaName>(&part.term);
        if (!name)
            return std::nullopt;
        return part.isList ? listInFormula(evaluation, *name)
                           : numberInFormula(evaluation.valueOf(part));
    };
    const Expression& whole = formula.expression();
    const Replacement calls = [&](const Expression& part) -> std::optional<QString> {
        const bool isCall =
            std::holds_alternative<FormulaFunction>(part.term) && !part.isList && &part != &whole;
        return isCall ? numberInFormula(evaluation.valueOf(part)) : names(part);
    };
    const Replacement operands = [&](const Expression& part) -> std::optional<QString> {
        return &part != &whole && !part.isList ? numberInFormula(evaluation.valueOf(part))
                                               : names(part);
    };

    QStringList steps;
    for (const Replacement& replacement : {names, calls, operands})
        steps << replaced(formula.text(), {0, int(formula.text().size())}, {&whole, 1}, replacement)
                     .simplified();
    const std::optional<FormulaNumber> value = evaluation.value();
    steps << (value ? QString::number(*value)
                    : QCoreApplication::translate("FormulaWorking", "no value"));
    steps.removeDuplicates();
    return steps.join(" → ");
}

} // namespace raymaze
