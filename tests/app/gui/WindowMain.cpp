#include "tests/support/Support.h"
#include "widgets/timeline/Timeline.h"

#include <QApplication>

namespace {

/// Qt Test types into a field without giving it the focus, so the timeline's one-key commands would take the keys.
class TypingGuard : public QObject {
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() != QEvent::ShortcutOverride || !watched->isWidgetType())
            return false;
        const auto* timeline = qobject_cast<refrain::Timeline*>(QApplication::focusWidget());
        if (!timeline || static_cast<QWidget*>(watched)->isAncestorOf(timeline) ||
            static_cast<QKeyEvent*>(event)->modifiers().testFlag(Qt::ControlModifier))
            return false;
        event->accept();
        return true;
    }
};

} // namespace

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("REFRAIN_TEST_PLATFORM", "offscreen").toLatin1());
    // No test may sound on the real loudspeakers. The one that plays starts a server of its own.
    qputenv("PULSE_SERVER", "unix:/nonexistent");
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    TypingGuard guard;
    QApplication::instance()->installEventFilter(&guard);
    QApplication::setOrganizationName("Refrain");
    QApplication::setApplicationName("Refrain");
    return refrain::test::runTests(QApplication::arguments());
}
