#include "tests/support/Support.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    return refrain::test::runTests(QCoreApplication::arguments());
}
