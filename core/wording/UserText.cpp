#include "core/wording/UserText.h"

#include <QRegularExpression>

namespace raymaze {

namespace {

QString cutShort(QString text, int longest)
{
    if (text.size() <= longest)
        return text;
    text.truncate(text[longest].isLowSurrogate() ? longest - 1 : longest);
    return text + u'…';
}

} // namespace

QString shortName(const QString& name)
{
    return cutShort(name.simplified(), longestName);
}

QString shortText(const QString& text)
{
    return cutShort(text.trimmed(), longestText);
}

QString breakable(const QString& text)
{
    constexpr QChar zeroWidthSpace(0x200B);
    static const QRegularExpression longWord(R"(\S{13,})");
    // \X is one character with its accents.
    static const QRegularExpression piece(R"((?:(?!_)\X){1,6}_?|_{1,6})");
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& word : longWord.globalMatch(text)) {
        QStringList pieces;
        for (const QRegularExpressionMatch& part : piece.globalMatch(word.captured()))
            pieces << part.captured();
        result += text.sliced(copied, word.capturedStart() - copied) + pieces.join(zeroWidthSpace);
        copied = word.capturedEnd();
    }
    return result + text.sliced(copied);
}

} // namespace raymaze
