#include "tests/support/Support.h"

#include <QApplication>

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("REFRAIN_TEST_PLATFORM", "offscreen").toLatin1());
    // No test may sound on the real loudspeakers. The one that plays starts a server of its own.
    qputenv("PULSE_SERVER", "unix:/nonexistent");
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Refrain");
    QApplication::setApplicationName("Refrain");
    return refrain::test::runTests(QApplication::arguments());
}
