#include "tests/support/Suite.h"

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    return raymaze::test::runSuites(QCoreApplication::arguments());
}
