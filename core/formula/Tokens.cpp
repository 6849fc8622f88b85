#include "core/formula/Tokens.h"

#include <algorithm>
#include <array>

namespace raymaze {

namespace {

struct OperatorSpelling {
    QStringView text;
    FormulaOperator operation;
};

/// A longer sign stands before a shorter one that it begins with.
const auto& operatorSpellings()
{
    using enum FormulaOperator;
    static constexpr auto all = std::to_array<OperatorSpelling>(
        {{u"or", Or},      {u"and", And},    {u"not", Not},   {u"==", Equal},  {u"=", Equal},
         {u"!=", Unequal}, {u"<>", Unequal}, {u"≠", Unequal}, {u"<=", AtMost}, {u"≤", AtMost},
         {u"<", Less},     {u">=", AtLeast}, {u"≥", AtLeast}, {u">", Greater}, {u"+", Plus},
         {u"-", Minus},    {u"−", Minus},    {u"–", Minus},   {u"*", Times},   {u"×", Times},
         {u"/", Divide},   {u"÷", Divide},   {u"mod", Mod},   {u"%", Mod},     {u"^", Power}});
    return all;
}

bool isAsciiDigit(QChar character)
{
    return character >= u'0' && character <= u'9';
}

Token::Kind kindOfSign(QChar sign)
{
    switch (sign.unicode()) {
    case u'(': return Token::Kind::Open;
    case u')': return Token::Kind::Close;
    case u',': return Token::Kind::Comma;
    default: return Token::Kind::Unknown;
    }
}

} // namespace

Token tokenAt(QStringView text, int offset)
{
    const auto endOfRun = [text](int from, auto belongs) {
        return int(std::find_if_not(text.begin() + from, text.end(), belongs) - text.begin());
    };
    const int start = endOfRun(offset, [](QChar c) { return c.isSpace(); });
    if (start == text.size())
        return {Token::Kind::End, {start, start}};
    // With any decimals, so that the mistake can be named.
    if (isAsciiDigit(text[start]))
        return {Token::Kind::Number,
                {start, endOfRun(start, [](QChar c) { return isAsciiDigit(c) || c == u'.'; })}};

    const int wordEnd = endOfRun(start, [](QChar c) { return c.isLetter() || c == u'_'; });
    const QStringView word = text.sliced(start, wordEnd - start);
    for (const auto& [spelling, operation] : operatorSpellings()) {
        if (word.isEmpty() ? text.sliced(start).startsWith(spelling)
                           : word.compare(spelling, Qt::CaseInsensitive) == 0)
            return {Token::Kind::Operator, {start, start + int(spelling.size())}, operation};
    }
    if (!word.isEmpty())
        return {Token::Kind::Word, {start, wordEnd}};
    const bool isPair = text[start].isHighSurrogate() && start + 1 < text.size();
    return {kindOfSign(text[start]), {start, start + (isPair ? 2 : 1)}};
}

} // namespace raymaze
