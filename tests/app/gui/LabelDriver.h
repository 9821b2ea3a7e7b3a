#pragma once

#include "core/project/LabelEdits.h"
#include "tests/app/gui/Driver.h"

namespace refrain::test {

/// The window with the demo song open at its first 12 seconds.
class LabelDriver : public Driver {
public:
    explicit LabelDriver(const QString& path = demoSongPath())
    {
        drop({path});
        QVERIFY(settle());
        timeline().setRange({0, 12});
        timeline().setFocus();
    }

    const ProjectState& state() const { return workspace.state(); }
    const Labels& labels(const LabelSet* set) const
    {
        return *state().labels(set ? set->id : 0, workspace.currentRecording()->id);
    }
    const Labels& demoLabels() const { return labels(&state().labelSets.front()); }
    const Labels& myLabels() const { return labels(activeSet(state())); }
    ProjectLabel selected() const
    {
        const ProjectLabel* label = findLabel(state(), workspace.selectedLabels().at(0));
        return label ? *label : ProjectLabel();
    }

    /// To whichever widget has the focus.
    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
    }
    void name(const QString& text)
    {
        press(Qt::Key_Return);
        type("labelName", text);
    }

    QPoint onSpectrogram(double timeS, double hz) const
    {
        timeline().layOut();
        const LaneView& view = *timeline().laneView("spectrogram");
        return QPointF(view.xAt(timeS), view.yAt(hz)).toPoint();
    }
    void clickInLane(Id set, const Label& label, Qt::KeyboardModifiers modifiers = {}) const
    {
        timeline().layOut();
        const LaneView& view = *timeline().laneView(QString("labels-%1").arg(set));
        QTest::mouseClick(&timeline(), Qt::LeftButton, modifiers,
                          {qRound(view.xAt((label.onsetS + label.offsetS) / 2)), view.bottom() - 3});
    }
    void drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {}) const
    {
        QTest::mousePress(&timeline(), Qt::LeftButton, modifiers, from);
        QMouseEvent move(QEvent::MouseMove, to, timeline().mapToGlobal(to), Qt::NoButton, Qt::LeftButton, modifiers);
        QApplication::sendEvent(&timeline(), &move);
        QTest::mouseRelease(&timeline(), Qt::LeftButton, modifiers, to);
    }

    /// Lets `fill` work the next modal dialog with this object name or class name, and then presses its OK or Yes.
    void answer(const QString& dialogName, const std::function<void(QWidget&)>& fill = {})
    {
        auto* watch = new QTimer(&window);
        QObject::connect(watch, &QTimer::timeout, watch, [=] {
            QWidget* dialog = QApplication::activeModalWidget();
            if (!dialog || (dialog->objectName() != dialogName && dialog->metaObject()->className() != dialogName))
                return;
            watch->stop();
            if (fill)
                fill(*dialog);
            const auto& buttons = *dialog->findChild<QDialogButtonBox*>();
            QPushButton* ok = buttons.button(QDialogButtonBox::Ok);
            QTest::mouseClick(ok ? ok : buttons.button(QDialogButtonBox::Yes), Qt::LeftButton);
        });
        watch->start(10);
    }
    /// After a dialog, which no window manager is there to hand the focus back from.
    void refocus()
    {
        window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        timeline().setFocus();
    }
};

} // namespace refrain::test
