#include "core/labels/LabelFile.h"
#include "core/text/Text.h"
#include "tests/app/gui/LabelDriver.h"

using namespace refrain;
using namespace refrain::test;

class LabelFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDroppedTableIsPreviewedImportedAndExported()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("notes.csv"), "onset_s;offset_s;label;singer\n1,5;2;cry;left\nsoon;3;cry;right\n");
        LabelDriver app;
        app.drop({folder.filePath("notes.csv")});
        QVERIFY(app.settle());
        const QAbstractItemModel& rows = *app.find<QTableView>("importRows").model();
        QCOMPARE(rows.index(0, 0).data(), "cry");
        QVERIFY(app.find<QPlainTextEdit>("importProblems").toPlainText().contains("line 3"));
        QTest::keyClicks(&app.find<QComboBox>("column-name"), "singer");
        QVERIFY(app.settle());
        QCOMPARE(rows.index(0, 0).data(), "left");
        QCOMPARE(app.state().labelSets.size(), 1U);
        app.answer("importDialog");
        QTRY_COMPARE(app.state().labelSets.size(), 2U);
        QCOMPARE(app.labels(&app.state().labelSets.back()).at(0).onsetS, 1.5);

        const auto chooseImported = [](QWidget& dialog) {
            dialog.findChild<QComboBox*>("exportSet")->setCurrentIndex(1);
        };
        app.answer("exportLabelsDialog", chooseImported);
        app.answerFileDialog(folder.filePath("out"));
        app.command("exportLabels");
        QVERIFY(app.settle());
        const LabelTable written = readLabelFile(folder.filePath("out.txt"), {"singer"});
        QCOMPARE(written.rows.at(0).label.name, "left");
        QVERIFY(written.rows.at(0).label.extras.contains("cry"));
    }

    void anUnknownTableIsMappedAndRemembered()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("first.csv"), "qui;quand;long\nm\xe9sange;1500;250\n");
        writeFile(folder.filePath("second.csv"), "qui;quand;long\nmerle;3000;500\n");
        LabelDriver app;
        app.drop({folder.filePath("first.csv")});
        for (const auto& [box, keys] : {std::pair("importEncoding", "Western"),
                                        {"column-start", "quand"},
                                        {"column-duration", "long"},
                                        {"unit-start", "mill"}}) {
            QVERIFY(app.settle());
            QTest::keyClicks(&app.find<QComboBox>(box), keys);
        }
        QVERIFY(app.settle());
        app.answer("importDialog");
        QTRY_COMPARE(app.state().labelSets.size(), 2U);
        QCOMPARE(app.labels(&app.state().labelSets.back()).at(0).name, "mésange");
        QCOMPARE(app.labels(&app.state().labelSets.back()).at(0).offsetS, 1.75);
        QCOMPARE(readLabelFile(folder.filePath("second.csv")).rows.at(0).label.offsetS, 3.5);
    }

    void clipsReplaceAFileOnlyAfterAsking()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("clips.csv"), "mine");
        LabelDriver app;
        app.answer("exportLabelsDialog",
                   [](QWidget& dialog) { dialog.findChild<QComboBox*>("exportFormat")->setCurrentIndex(4); });
        app.answerFileDialog(folder.path());
        QByteArray whenAsked;
        app.answer("QMessageBox", [&](QWidget&) { whenAsked = readFile(folder.filePath("clips.csv")); });
        app.command("exportLabels");
        QVERIFY(app.settle());
        QCOMPARE(whenAsked, "mine");
        QCOMPARE(readFile(folder.filePath("clips.csv")).count('\n'), std::ssize(app.demoLabels()) + 1);
    }

    void movedAudioIsNoticedAndFound()
    {
        const QTemporaryDir folder;
        const QString name = QFileInfo(demoSongPath()).fileName(), project = folder.filePath("song.refrain");
        QVERIFY(QFile::copy(demoSongPath(), folder.filePath(name)));
        LabelDriver app(folder.filePath(name));
        QVERIFY(app.saveAs(project));
        app.command("newProject");
        makeFolder(folder.filePath("disk/2024"));
        QVERIFY(QFile::rename(folder.filePath(name), folder.filePath("disk/2024/" + name)));
        app.drop({project});
        QVERIFY(app.settle());
        QVERIFY(app.find<QWidget>("relinkBar").isVisible());

        for (const auto& [command, path] : {std::pair("relinkFile", "disk/2024/" + name), {"relinkFolder", "disk"}}) {
            app.workspace.undoStack().setIndex(0);
            app.answerFileDialog(folder.filePath(path));
            app.command(command);
            QVERIFY(app.settle());
            QVERIFY(!app.find<QWidget>("relinkBar").isVisible());
            QCOMPARE(readProject(project).recordings.at(0).path, folder.filePath("disk/2024/" + name));
            QVERIFY(std::holds_alternative<LaneImage>(app.timeline().laneView("spectrogram")->picture()));
        }
    }
};

REFRAIN_TEST(LabelFilesTest)
#include "LabelFilesTest.moc"
