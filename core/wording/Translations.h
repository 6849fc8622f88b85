#pragma once

#include <QLocale>
#include <QString>

#include <functional>

namespace raymaze {

/// Speaks the first of the locale's languages that there is a translation for, or else English.
/// Call once the application exists: English needs it too, for its plurals.
void installTranslations(const QLocale& locale = {});

/// A text that is put into words anew each time it is asked for, and so follows the language.
/// Whatever keeps a text on screen takes one of these in place of a QString.
using LiveText = std::function<QString()>;

/// As tr(), but gives a LiveText. A text with arguments is written as a lambda instead.
#define LIVE_TR(...) raymaze::LiveText(+[] { return tr(__VA_ARGS__); })

/// For what reads the same in every language, such as a file's name.
inline LiveText fixedText(const QString& text)
{
    return [text] { return text; };
}

/// Empty for a null text.
inline QString wordsOf(const LiveText& text)
{
    return text ? text() : QString();
}

} // namespace raymaze
