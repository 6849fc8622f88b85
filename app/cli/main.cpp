#include "app/cli/Commands.h"
#include "app/cli/Translations.h"

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    raymaze::installTranslations();
    return int(raymaze::runCli(QCoreApplication::arguments().mid(1), raymaze::Console::standard()));
}
