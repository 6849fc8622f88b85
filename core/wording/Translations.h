#pragma once

#include <QLocale>

namespace raymaze {

/// Speaks the first of the locale's languages that there is a translation for, or else English.
/// Call once the application exists: English needs it too, for its plurals.
void installTranslations(const QLocale& locale = {});

} // namespace raymaze
