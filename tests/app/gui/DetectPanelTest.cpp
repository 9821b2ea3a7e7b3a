#include "core/pipeline/detect/StoredExamples.h"
#include "core/project/LabelEdits.h"
#include "core/text/Text.h"
#include "tests/app/cli/Cli.h"
#include "tests/app/gui/LabelDriver.h"
#include "tests/support/Chorus.h"
#include "widgets/units/Gallery.h"

#include <QSignalSpy>

using namespace refrain;
using namespace refrain::test;

class DetectPanelTest : public QObject {
    Q_OBJECT

    std::unique_ptr<LabelDriver> app_;
    QTemporaryDir folder_;
    const Chorus chorus_{40};
    Id set_ = 0;

    const ProjectState& state() const { return app_->workspace.state(); }
    Gallery& gallery() const { return app_->find<Gallery>("candidateGallery"); }
    Index labelCount() const { return std::ssize(*state().labels(set_, 1)); }
    Index exampleCount() const { return std::ssize(storedCallExamples(state())); }

    void findFromFiveLabels()
    {
        LabelChange change{.recording = 1};
        for (std::size_t i = 0; i < 5; ++i)
            change.added.push_back({{chorus_.chirps[7 * i], "bird"}});
        QVERIFY(app_->workspace.edit("adding", [&](Project& project) {
            change.set = set_ = editableSet(project);
            project.changeLabels(change);
        }));
        std::vector<LabelRef> refs;
        for (const ProjectLabel& label : *state().labels(set_, 1))
            refs.push_back({set_, 1, label.id});
        app_->workspace.selectLabels(refs);
        app_->command("findCalls");
        QVERIFY(app_->settle());
    }

private Q_SLOTS:
    void init() { app_ = std::make_unique<LabelDriver>(chorus_.write(folder_.filePath("chorus.wav"))); }
    void cleanup() { app_.reset(); }

    void withoutLabelsItSaysWhatToDo()
    {
        app_->command("findCalls");
        VERIFY_CONTAINS(app_->messages(), "Select a few labels");
        QVERIFY(!app_->find<QAction>("acceptCandidates").isEnabled());
    }

    void verdictsMakeLabelsAndTeachItAgain()
    {
        findFromFiveLabels();
        QVERIFY(gallery().isVisible());
        QCOMPARE(gallery().model()->rowCount(), 12);
        QSignalSpy played(&app_->workspace, &Workspace::playRequested);
        gallery().selectTiles(std::vector<Index>{0, 1});
        app_->command("acceptCandidates");
        QCOMPARE(labelCount(), 7);
        QCOMPARE(gallery().selectedTiles(), std::vector<Index>{2});
        QCOMPARE(played.size(), 1);
        app_->command("rejectCandidates");
        QCOMPARE(labelCount(), 7);
        QCOMPARE(exampleCount(), 8);
        app_->workspace.undoStack().undo();
        QCOMPARE(exampleCount(), 7);

        gallery().selectAll();
        app_->command("rejectCandidates");
        QVERIFY(app_->settle());
        QCOMPARE(exampleCount(), 17);
        gallery().selectAll();
        app_->command("rejectCandidates");
        QCOMPARE_GT(exampleCount(), 17); // The page had new sounds.
    }

    void aDeletedLabelIsNoLongerAnExample()
    {
        findFromFiveLabels();
        const LabelRef first{set_, 1, state().labels(set_, 1)->front().id};
        QVERIFY(app_->workspace.edit("deleting", [&](Project& project) { deleteLabels(project, {&first, 1}); }));
        QCOMPARE(exampleCount(), 4);
    }

    void savedFilesAgreeWithTheCommandLine()
    {
        findFromFiveLabels();
        app_->choose("candidateView", "Detections");
        const int found = gallery().model()->rowCount();
        QCOMPARE_LE(std::abs(found - std::ssize(chorus_.chirps)), 3);
        for (const auto& [command, name] : {std::pair("saveCalls", "calls.csv"), {"saveDetector", "bird.detector"}}) {
            app_->answerFileDialog(folder_.filePath(name));
            app_->command(command);
            QVERIFY(app_->settle());
        }
        QCOMPARE(runCli({"detect", folder_.filePath("chorus.wav"), "--model", folder_.filePath("bird.detector")}).out,
                 readFile(folder_.filePath("calls.csv")));
        QCOMPARE(readFile(folder_.filePath("calls.csv")).count('\n'), found + 1);
    }
};

REFRAIN_TEST(DetectPanelTest)
#include "DetectPanelTest.moc"
