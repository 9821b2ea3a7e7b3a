// Edits a project until it is killed, and prints the number of each edit that has finished.
// Edit n adds 200 labels named n, renames those of the edit before, and stores n as a setting.
#include "core/base/Error.h"
#include "core/project/LabelEdits.h"

#include <QCoreApplication>
#include <QThread>

#include <iostream>

using namespace refrain;

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    try {
        Project project(QCoreApplication::arguments().value(1));
        const int first = project.state().settings["edits"].toInt() + 1;
        std::vector<LabelRef> last;
        for (int number = first; number < first + 2000; ++number) {
            project.edit([&] {
                LabelChange change{editableSet(project), project.state().recordings.front().id};
                change.added.assign(200, {{1.0 * number, number + 0.5, QString::number(number)}});
                project.changeLabels(change);
                nameLabels(project, std::exchange(last, {}), "renamed");
                for (const ProjectLabel& label : change.added)
                    last.push_back({change.set, change.recording, label.id});
                project.setSetting("edits", number);
            });
            std::cout << number << '\n' << std::flush;
            QThread::msleep(1); // A reader's turn.
        }
    } catch (const Error& error) {
        std::cerr << error.what();
        return 1;
    }
    return 0;
}
