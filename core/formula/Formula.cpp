#include "core/formula/Formula.h"

#include "core/base/Spelling.h"

#include <algorithm>
#include <array>
#include <utility>

namespace raymaze {

namespace {

/// One number, word or sign of a formula.
struct Token {
    enum class Kind { Number, Word, Operator, Open, Close, Comma, Unknown, End };

    Kind kind = Kind::End;
    TextRange range;
    /// Set for an Operator. A unary minus is a Minus too.
    FormulaOperator operation{};
};

struct OperatorSpelling {
    QStringView text;
    FormulaOperator operation;
};

/// Lists how operators are spelt. A sign must come before any shorter one that it begins with.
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

/// Reads the first token that starts at or after an offset.
Token tokenAt(QStringView text, int offset)
{
    const auto endOfRun = [text](int from, auto belongs) {
        return int(std::find_if_not(text.begin() + from, text.end(), belongs) - text.begin());
    };
    const int start = endOfRun(offset, [](QChar c) { return c.isSpace(); });
    if (start == text.size())
        return {Token::Kind::End, {start, start}};
    // Decimals are part of the token, so that the message can quote the whole number.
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

Dependence combined(Dependence a, Dependence b)
{
    if (a == Dependence::Nothing || a == b)
        return b;
    return b == Dependence::Nothing ? a : Dependence::Several;
}

/// Parses by precedence climbing, and checks the formula so that evaluating it cannot go wrong.
/// After the first mistake, the text counts as ended.
class Parser {
public:
    explicit Parser(const Formula& formula)
        : m_formula(formula), m_text(formula.text()), m_token(tokenAt(m_text, 0))
    {}

    Result<Expression, FormulaMistake> parse()
    {
        if (m_token.kind == Token::Kind::End)
            fail(Mistake::Empty, {});
        Expression whole = expression(Precedence::Or);
        if (m_token.kind != Token::Kind::End)
            failAfterValue();
        if (whole.isList)
            fail(Mistake::ListAsResult, whole.range);
        if (m_mistake)
            return *m_mistake;
        return whole;
    }

private:
    using Mistake = FormulaMistake::Kind;

    QString textOf(TextRange range) const { return m_text.mid(range.start, range.length()); }

    void fail(Mistake kind, TextRange range, const QString& found = {},
              const QString& suggestion = {})
    {
        if (!m_mistake)
            m_mistake = {kind, range, found.isEmpty() ? textOf(range) : found, suggestion};
        m_token = {};
    }

    /// Reports the current token, which cannot follow a complete value.
    void failAfterValue()
    {
        const QString word = textOf(m_token.range);
        const bool isStrangeWord =
            m_token.kind == Token::Kind::Word && isFreeCounterName(word) && !counterSpelled(word);
        const QString meant =
            isStrangeWord ? nearestSpelling(word, {"and", "or", "mod"}) : QString();
        if (!meant.isEmpty())
            fail(Mistake::UnknownName, m_token.range, word, meant);
        else if (m_token.kind == Token::Kind::Unknown)
            fail(Mistake::UnknownCharacter, m_token.range);
        else if (m_token.kind == Token::Kind::Close)
            fail(Mistake::UnopenedBracket, m_token.range);
        else
            fail(Mistake::OperatorExpected, m_token.range);
    }

    Token take()
    {
        const Token taken = m_token;
        if (!m_mistake) {
            m_endOfTaken = taken.range.end;
            m_token = tokenAt(m_text, m_endOfTaken);
        }
        return taken;
    }

    bool isAt(FormulaOperator operation) const
    {
        return m_token.kind == Token::Kind::Operator && m_token.operation == operation;
    }

    bool isAtInfix(Precedence loosest) const
    {
        return m_token.kind == Token::Kind::Operator && !isAt(FormulaOperator::Not) &&
               precedenceOf(m_token.operation) >= loosest;
    }

    /// Sets the range and the dependence of an expression that ends with the last token taken.
    Expression finished(Expression whole, int start) const
    {
        whole.range = {start, m_endOfTaken};
        for (const Expression& operand : whole.operands)
            whole.dependence = combined(whole.dependence, operand.dependence);
        return whole;
    }

    /// Parses operands that are joined by operators of the given precedence or a tighter one.
    Expression expression(Precedence loosest)
    {
        const int start = m_token.range.start;
        Expression left = operand(loosest);
        while (isAtInfix(loosest)) {
            const Token sign = take();
            const Precedence precedence = precedenceOf(sign.operation);
            Expression right =
                expression(precedence == Precedence::Power ? Precedence::Negation
                                                           : Precedence(int(precedence) + 1));
            if (left.isList && right.isList)
                fail(Mistake::TwoLists, sign.range);
            if (precedence == Precedence::Comparison && isAtInfix(precedence))
                fail(Mistake::ChainedComparison, m_token.range);
            Expression joined{.term = sign.operation, .isList = left.isList || right.isList};
            joined.operands.push_back(std::move(left));
            joined.operands.push_back(std::move(right));
            left = finished(std::move(joined), start);
        }
        return left;
    }

    Expression operand(Precedence loosest)
    {
        if (isAt(FormulaOperator::Minus))
            return prefixed(FormulaOperator::Negate);
        if (isAt(FormulaOperator::Not) && loosest <= Precedence::Not)
            return prefixed(FormulaOperator::Not);
        switch (m_token.kind) {
        case Token::Kind::Number: return number();
        case Token::Kind::Word: return word();
        case Token::Kind::Open: {
            const Token bracket = open();
            Expression inside = expression(Precedence::Or);
            close(bracket);
            return inside;
        }
        case Token::Kind::End: fail(Mistake::EndsTooSoon, {m_endOfTaken, m_endOfTaken}); break;
        case Token::Kind::Unknown: fail(Mistake::UnknownCharacter, m_token.range); break;
        case Token::Kind::Operator:
        case Token::Kind::Close:
        case Token::Kind::Comma: fail(Mistake::ValueExpected, m_token.range); break;
        }
        return {};
    }

    Expression prefixed(FormulaOperator operation)
    {
        const Token sign = take();
        Expression whole{operation};
        whole.operands.push_back(expression(precedenceOf(operation)));
        whole.isList = whole.operands.front().isList;
        return finished(std::move(whole), sign.range.start);
    }

    Expression number()
    {
        const TextRange range = take().range;
        bool fits = false;
        const FormulaNumber value = textOf(range).toLongLong(&fits);
        if (textOf(range).contains(u'.'))
            fail(Mistake::NotAWholeNumber, range);
        else if (!fits || value > largestFormulaNumber)
            fail(Mistake::NumberTooLarge, range);
        return {.term = value, .range = range};
    }

    Expression word()
    {
        const TextRange range = take().range;
        const QString spelling = textOf(range);
        const bool isCalled = m_token.kind == Token::Kind::Open;
        if (const auto function = formulaFunctions.find(spelling))
            return call(*function, range);
        const std::optional<FormulaName> name = formulaNameSpelled(spelling);
        const std::optional<CounterIndex> counter = counterSpelled(spelling);
        if (!name && !counter) {
            const QStringList meant = isCalled
                                          ? formulaFunctions.all() << "not"
                                          : m_formula.allowedWords() + formulaNames.all() << "not";
            fail(Mistake::UnknownName, range, spelling, nearestSpelling(spelling, meant));
            return {};
        }
        if (isCalled)
            fail(Mistake::NotAFunction, range);
        if (name)
            return named(*name, range);
        if (!allowsCounters(m_formula.use()))
            fail(Mistake::MisplacedCounter, range);
        return {.term = *counter,
                .range = range,
                .dependence = Dependence(int(Dependence::FirstCounter) +
                                         std::min(int(*counter), mostCounters)),
                .counter = m_formula.context().counters[int(*counter)]};
    }

    std::optional<CounterIndex> counterSpelled(const QString& word) const
    {
        const QStringList& counters = m_formula.context().counters;
        for (int index = 0; index < counters.size(); ++index) {
            if (counters[index].compare(word, Qt::CaseInsensitive) == 0)
                return CounterIndex(index);
        }
        return std::nullopt;
    }

    Expression named(FormulaName name, TextRange range)
    {
        const NameSpec spec = specOf(name);
        if (name == FormulaName::Side &&
            (m_formula.use() != FormulaUse::Opens || m_formula.context().jumps))
            fail(Mistake::NameOfSteps, range);
        else if (spec.firstUse > m_formula.use())
            fail(spec.firstUse == FormulaUse::Update ? Mistake::NameOfMoves : Mistake::NameOfTypes,
                 range);
        return {.term = name, .range = range, .isList = spec.isList, .dependence = spec.dependence};
    }

    Expression call(FormulaFunction function, TextRange name)
    {
        if (m_token.kind != Token::Kind::Open)
            fail(Mistake::ArgumentCount, name);
        Expression whole{.term = function, .operands = arguments()};
        const std::optional<int> count = argumentCountOf(function);
        if (count ? std::ssize(whole.operands) != *count : whole.operands.empty())
            fail(Mistake::ArgumentCount, name);
        for (const Expression& argument : whole.operands) {
            if (function == FormulaFunction::Abs)
                whole.isList = argument.isList;
            else if (count && argument.isList)
                fail(Mistake::ListAsArgument, argument.range, textOf(name));
        }
        return finished(std::move(whole), name.start);
    }

    std::vector<Expression> arguments()
    {
        std::vector<Expression> all;
        const Token bracket = open();
        if (m_token.kind != Token::Kind::Close)
            all.push_back(expression(Precedence::Or));
        while (m_token.kind == Token::Kind::Comma) {
            take();
            all.push_back(expression(Precedence::Or));
        }
        close(bracket);
        return all;
    }

    Token open()
    {
        if (++m_depth > deepestBrackets)
            fail(Mistake::TooDeep, m_token.range);
        return take();
    }

    void close(const Token& opening)
    {
        --m_depth;
        if (m_token.kind == Token::Kind::End)
            fail(Mistake::UnclosedBracket, opening.range);
        else if (m_token.kind != Token::Kind::Close)
            failAfterValue();
        take();
    }

    const Formula& m_formula;
    const QString& m_text;
    Token m_token;
    int m_endOfTaken = 0;
    int m_depth = 0;
    std::optional<FormulaMistake> m_mistake;
};

Result<Expression, FormulaMistake> parseFormula(const Formula& formula)
{
    const QString& text = formula.text();
    if (text.size() > longestFormula)
        return FormulaMistake{FormulaMistake::Kind::TooLong, {longestFormula, int(text.size())}};
    return Parser(formula).parse();
}

/// Gives a memo, while any are left, to each part that depends on less than the expression around
/// it. Such a part has the same value again and again, as sum(row) has along a row.
void assignMemos(Expression& part, Dependence around, int& memosUsed)
{
    const bool isWorthKeeping = !part.isList && !part.operands.empty() && part.dependence != around;
    if (isWorthKeeping && memosUsed < Expression::mostMemos)
        part.memo = memosUsed++;
    for (Expression& operand : part.operands)
        assignMemos(operand, part.memo ? part.dependence : around, memosUsed);
}

} // namespace

bool isFreeCounterName(const QString& name)
{
    return tokenAt(name, 0).kind == Token::Kind::Word &&
           std::ranges::all_of(name, [](QChar symbol) { return symbol.isLetter(); }) &&
           !formulaNameSpelled(name) && !formulaFunctions.find(name);
}

Formula::Formula(QString text, FormulaUse use, FormulaContext context)
    : m_text(std::move(text)), m_use(use), m_context(std::move(context))
{
    auto parsed = std::make_shared<Result<Expression, FormulaMistake>>(parseFormula(*this));
    if (*parsed) {
        int memosUsed = 0;
        assignMemos(**parsed, Dependence::Several, memosUsed);
        for (int index = 0; index < m_context.counters.size(); ++index)
            m_readsCounters = m_readsCounters || (**parsed).uses(CounterIndex(index));
    }
    m_parsed = std::move(parsed);
}

QStringList Formula::allowedWords() const
{
    QStringList words = allowsCounters(m_use) ? m_context.counters : QStringList();
    for (const FormulaName name : namesAllowedIn(m_use)) {
        if (name != FormulaName::Side || !m_context.jumps)
            words << formulaNames.of(name);
    }
    return words + formulaFunctions.all();
}

QString Formula::textWithRenamed(const QString& counter, const QString& newName) const
{
    QString text = m_text;
    for (Token token = tokenAt(text, 0); token.kind != Token::Kind::End;
         token = tokenAt(text, token.range.end)) {
        TextRange& range = token.range;
        if (token.kind == Token::Kind::Word &&
            text.mid(range.start, range.length()).compare(counter, Qt::CaseInsensitive) == 0) {
            text.replace(range.start, range.length(), newName);
            range.end = range.start + int(newName.size());
        }
    }
    return text;
}

} // namespace raymaze
