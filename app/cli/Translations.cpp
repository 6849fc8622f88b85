#include "app/cli/Translations.h"

#include <QCoreApplication>
#include <QTranslator>

namespace raymaze {

void installTranslations()
{
    auto* english = new QTranslator(QCoreApplication::instance());
    if (english->load(":/translations/raymaze_en.qm"))
        QCoreApplication::installTranslator(english);
}

} // namespace raymaze
