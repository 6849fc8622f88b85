#pragma once

#include <QLocale>
#include <QString>

#include <functional>

namespace raymaze {

/// Installs the first of the locale's languages that has a translation, or else English. Call it
/// once the application exists: English needs it too, for its plurals.
void installTranslations(const QLocale& locale = {});

/// A text that is put into words anew each time it is asked for, and so follows the language.
/// Whatever keeps a text on screen takes one of these in place of a QString.
using LiveText = std::function<QString()>;

/// Works like tr(), but gives a LiveText. A text with arguments is written as a lambda instead.
#define LIVE_TR(...) raymaze::LiveText(+[] { return tr(__VA_ARGS__); })

/// Wraps a text that reads the same in every language, such as a file's name.
inline LiveText fixedText(const QString& text)
{
    return [text] { return text; };
}

/// Evaluates a LiveText. A null one gives an empty string.
inline QString wordsOf(const LiveText& text)
{
    return text ? text() : QString();
}

} // namespace raymaze
