#pragma once

#include "app/gui/Workbench.h"
#include "app/gui/project/FileController.h"
#include "tests/support/Support.h"
#include "widgets/timeline/LaneView.h"
#include "widgets/timeline/Timeline.h"

namespace refrain::test {

/// The real window, shown, and worked as a user would work it.
class Driver : public Workbench {
public:
    Driver();

    /// The widget or action with this object name. Its absence ends the test program.
    template <class T>
    T& find(const QString& name) const
    {
        T* found = window.findChild<T*>(name);
        if (!found)
            qFatal("The window has nothing named %s", qPrintable(name));
        return *found;
    }
    Timeline& timeline() const { return window.timeline(); }

    /// Clicks the action's tool button if it has one, and otherwise triggers it as its menu would.
    void command(const QString& name);
    /// Gives this path to the next file dialog that opens.
    void answerFileDialog(const QString& path);
    void drop(const QStringList& paths);
    /// Replaces the text of a field or a spin box and presses Return.
    void type(const QString& field, const QString& text);
    /// Clicks a check box.
    void tick(const QString& box);
    /// Goes to the entry of a combo box that has this text, by keys.
    void choose(const QString& box, const QString& text);
    void choosePreset(const QString& name);
    /// Opens the panel with this title, or goes to the page that has it.
    void showTab(const QString& title);
    /// Returns whether the project is now in that file.
    [[nodiscard]] bool saveAs(const QString& path);
    /// Waits until no job runs and no picture is due.
    [[nodiscard]] bool settle();
    QString messages() const;
};

/// Runs a program to its end, and returns what it printed.
QString toolOutput(const QString& program, const QStringList& arguments);
/// The demo song with its labels beside it, written once per test program.
QString demoSongPath();

} // namespace refrain::test
