#include "core/base/MinGw.h"
#include "tests/support/Suite.h"

int main(int argc, char** argv)
{
    raymaze::avoidMinGwThreadCrash();
    const QCoreApplication application(argc, argv);
    return raymaze::test::runSuites(QCoreApplication::arguments());
}
