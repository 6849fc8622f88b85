#include "core/wording/UserText.h"

#include <QRegularExpression>

namespace raymaze {

namespace {

QString elided(QString text, int longest)
{
    if (text.size() <= longest)
        return text;
    text.truncate(text[longest].isLowSurrogate() ? longest - 1 : longest);
    return text + u'…';
}

} // namespace

QString withoutDirectionControls(QString text)
{
    static const QRegularExpression controls(R"([\x{202A}-\x{202E}\x{2066}-\x{2069}])");
    return text.remove(controls);
}

QString isolated(const QString& text)
{
    const auto isRightToLeft = [](char32_t symbol) {
        const QChar::Direction direction = QChar::direction(symbol);
        return direction == QChar::DirR || direction == QChar::DirAL || direction == QChar::DirAN;
    };
    constexpr QChar firstStrongIsolate(0x2068);
    constexpr QChar endOfIsolate(0x2069);
    QString plain = withoutDirectionControls(text);
    if (std::ranges::none_of(plain.toUcs4(), isRightToLeft))
        return plain;
    return firstStrongIsolate + plain + endOfIsolate;
}

QString shortName(const QString& name)
{
    return isolated(elided(withoutDirectionControls(name).simplified(), longestName));
}

QString shortText(const QString& text)
{
    return elided(withoutDirectionControls(text).trimmed(), longestText);
}

QString breakable(const QString& text, int longestWhole)
{
    constexpr QChar zeroWidthSpace(0x200B);
    static const QRegularExpression anyWord(R"(\S+)");
    // \X is one character with its accents.
    static const QRegularExpression piece(R"((?:(?!_)\X){1,6}_?|_{1,6})");
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& word : anyWord.globalMatch(text)) {
        if (word.capturedLength() <= longestWhole)
            continue;
        QStringList pieces;
        for (const QRegularExpressionMatch& part : piece.globalMatch(word.captured()))
            pieces << part.captured();
        result += text.sliced(copied, word.capturedStart() - copied) + pieces.join(zeroWidthSpace);
        copied = word.capturedEnd();
    }
    return result + text.sliced(copied);
}

} // namespace raymaze
