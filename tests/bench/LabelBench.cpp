// Times editing, sorting and filtering in the window with 100,000 labels, each until the window is repainted.
#include "core/base/Random.h"
#include "core/pipeline/Import.h"
#include "tests/app/gui/LabelDriver.h"

using namespace refrain;
using namespace refrain::test;

class LabelBench : public QObject {
    Q_OBJECT

    static void report(const char* name, const std::function<void(int)>& action)
    {
        std::vector<double> times;
        for (int run = 0; run < 9; ++run) {
            QElapsedTimer clock;
            clock.start();
            action(run);
            for (int turn = 0; turn < 3; ++turn)
                QApplication::processEvents();
            times.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
        }
        std::ranges::sort(times);
        qInfo("%s: median %.0f ms, slowest %.0f ms", name, times[times.size() / 2], times.back());
    }

private Q_SLOTS:
    void oneRecordingWithAHundredThousandLabels()
    {
        LabelDriver app;
        const Recording recording = *app.workspace.currentRecording();
        Random random(1);
        std::vector<Label> labels;
        for (int i = 0; i < 100'000; ++i) {
            const double onsetS = i * recording.info.durationS() / 100'000;
            labels.push_back({onsetS, onsetS + random.uniform(2e-4, 1e-3), QString("type %1").arg(random.below(50)),
                              200, random.uniform(300, 900)});
        }
        app.workspace.edit(
            "filling", [&](Project& project) { addLabels(project, peoplesSet(project), recording.id, labels, {}); });
        app.showTab("Labels");
        app.workspace.selectLabels({{activeSet(app.state())->id, recording.id, app.myLabels()[50'000].id}});
        app.timeline().setRange({labels[49'980].onsetS, labels[50'020].onsetS});
        app.timeline().setFocus();
        QVERIFY(app.settle());

        report("name one label", [&](int run) { app.press(run % 2 ? Qt::Key_1 : Qt::Key_2); });
        report("undo", [&](int) { app.press(Qt::Key_Z, Qt::ControlModifier); });
        auto& table = app.find<QTableView>("labelTable");
        for (const auto& [name, column] : {std::pair("sort by length", 5), {"sort by name", 0}})
            report(name, [&, sorted = column](int run) {
                table.horizontalHeader()->setSortIndicator(sorted, run % 2 ? Qt::DescendingOrder : Qt::AscendingOrder);
            });
        report("name one label, sorted by name", [&](int run) { app.press(run % 2 ? Qt::Key_1 : Qt::Key_2); });
        report("select all or none", [&](int run) { run % 2 ? table.clearSelection() : table.selectAll(); });
        table.clearSelection();
        report("filter", [&](int run) { app.find<QLineEdit>("labelFilter").setText(run % 2 ? "type" : "type 1"); });
    }
};

REFRAIN_TEST(LabelBench)
#include "LabelBench.moc"
