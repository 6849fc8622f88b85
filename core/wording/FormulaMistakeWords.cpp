#include "core/wording/FormulaMistakeWords.h"

#include "core/formula/Parser.h"
#include "core/wording/FileErrorWords.h"

namespace raymaze {

QString FormulaMistakeWords::argumentsOf(const QString& spelling)
{
    const std::optional<int> count = argumentCountOf(formulaFunctions.find(spelling).value());
    return count ? tr("%1 takes %n argument(s) in brackets", nullptr, *count).arg(spelling)
                 : tr("%1 takes one or more arguments in brackets").arg(spelling);
}

QString FormulaMistakeWords::cause(const FormulaMistake& mistake)
{
    using enum FormulaMistake::Kind;
    const QString found = FileErrorWords::excerpt(mistake.found);
    switch (mistake.kind) {
    case Empty: return tr("the formula is empty");
    case TooLong:
        return tr("the formula is longer than the limit of %1 characters").arg(longestFormula);
    case TooDeep: return tr("the brackets are deeper than the limit of %1").arg(deepestBrackets);
    case UnknownCharacter: return tr("\"%1\" has no meaning in a formula").arg(found);
    case ValueExpected:
        return tr("expected a number, a name or a bracket, but found \"%1\"").arg(found);
    case EndsTooSoon: return tr("the formula ends where a number or a name should follow");
    case OperatorExpected:
        return tr("expected an operator, such as + or *, but found \"%1\"").arg(found);
    case UnclosedBracket: return tr("this bracket is never closed");
    case UnopenedBracket: return tr("this bracket was never opened");
    case ChainedComparison: return tr("comparisons do not chain; write a < b and b < c");
    case NumberTooLarge: return tr("this number is larger than the limit of 10^15");
    case NotAWholeNumber: return tr("%1 is not a whole number").arg(found);
    case UnknownName:
        if (mistake.suggestion.isEmpty())
            return tr("there is no name \"%1\"").arg(found);
        return tr("there is no name \"%1\"; did you mean \"%2\"?").arg(found, mistake.suggestion);
    case NameOfTypes:
        return tr("\"%1\" is allowed only in a type, because a code has no tile that is being left")
            .arg(found);
    case NameOfOpens:
        return tr("\"%1\" is allowed only in an \"opens\" formula, which is worked out for each "
                  "neighbour")
            .arg(found);
    case NotAFunction:
        return tr("\"%1\" is not a function; put an operator before the bracket").arg(found);

    case ArgumentCount: return argumentsOf(mistake.found);
    case TwoLists:
        return tr("\"%1\" stands between two lists; make one a number, as sum() does").arg(found);
    case ListAsArgument: return tr("%1 takes numbers, but this is a list").arg(found);
    case ListAsResult: return tr("the result is a list; make it a number, as sum() does");
    }
    return {};
}

} // namespace raymaze
