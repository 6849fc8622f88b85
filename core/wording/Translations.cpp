#include "core/wording/Translations.h"

#include <QCoreApplication>
#include <QFile>
#include <QLibraryInfo>
#include <QTranslator>

namespace raymaze {
namespace {

QString translationPath(const QString& language)
{
    return ":/translations/raymaze_" + language + ".qm";
}

QString languageFor(const QLocale& locale)
{
    for (const QString& tag : locale.uiLanguages()) {
        if (const QString language = tag.section(u'-', 0, 0);
            QFile::exists(translationPath(language)))
            return language;
    }
    return "en";
}

} // namespace

void installTranslations(const QLocale& locale)
{
    constexpr const char* ours = "Raymaze's";
    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>(ours));
    const QString language = languageFor(locale);
    // Qt's own translation, if it is installed, has the names of keys and the standard buttons.
    for (const QString& path :
         {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + language + ".qm",
          translationPath(language)}) {
        auto* translator = new QTranslator(application);
        translator->setObjectName(ours);
        if (translator->load(path))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace raymaze
