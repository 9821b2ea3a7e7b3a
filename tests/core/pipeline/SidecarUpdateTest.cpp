#include "core/audio/WavWriter.h"
#include "core/pipeline/labels/Import.h"
#include "core/project/LabelEdits.h"
#include "core/project/LabelShapes.h"
#include "core/text/Text.h"
#include "tests/support/Support.h"

#include <QTemporaryDir>

using namespace refrain;
using namespace refrain::test;

class SidecarUpdateTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> folder_;
    std::unique_ptr<Project> project_;

    Id set() const { return project_->state().labelSets.at(0).id; }
    Id song() const { return project_->state().recordings.at(0).id; }
    const Labels& labels() const { return *project_->state().labels(set(), song()); }
    std::vector<LabelRef> ref(int index) const { return {{set(), song(), labels().at(index).id}}; }

    QString text() const
    {
        QStringList parts;
        for (const Label& label : labels())
            parts << QString("%1 %2-%3").arg(label.name).arg(label.onsetS).arg(label.offsetS);
        return parts.join(", ");
    }

    /// Writes the label file and adds its recording to the reopened project. Returns what the user is told.
    QString rerun(const QByteArray& rows, const QByteArray& header = "onset_s,offset_s,label\n")
    {
        writeFile(folder_->filePath("song.csv"), header + rows);
        project_.reset();
        project_ = std::make_unique<Project>(folder_->filePath("project.refrain"));
        QStringList notes;
        addToProject(*project_, importRecordings({folder_->filePath("song.wav")}), &notes);
        return notes.join('\n');
    }

private Q_SLOTS:
    void init()
    {
        project_.reset();
        folder_ = std::make_unique<QTemporaryDir>();
        writeWav(folder_->filePath("song.wav"), std::vector<float>(20'000), 1000);
        QCOMPARE(rerun("1,2,a\n3,4,b\n5,6,c\n"), "");
    }

    void rowsThatAreAddedChangedOrRemovedArrive()
    {
        const QByteArray rows = "7,8,d\n1,2,a\n3,4.5,B\n";
        VERIFY_CONTAINS(rerun(rows), QRegularExpression("song.csv.*added: 1. Changed: 1. Removed: 1"));
        QCOMPARE(text(), "a 1-2, B 3-4.5, d 7-8");
        QCOMPARE(rerun(rows), "");
        VERIFY_CONTAINS(rerun("7,8,d,faint\n1,2,a\n3,4.5,B\n", "onset_s,offset_s,label,note\n"), "Changed: 1.");
        QCOMPARE(labels().back().extras, QStringList{"faint"});
    }

    void rowsFromBesideAnotherRecordingStayWhenThatIsNotOpened()
    {
        writeWav(folder_->filePath("dawn.wav"), std::vector<float>(1000), 1000);
        writeFile(folder_->filePath("dawn.csv"), "file,onset_s,offset_s,label\nsong.wav,7,8,d\n");
        for (int time = 0; time < 2; ++time) {
            addToProject(*project_, importRecordings({folder_->path()}));
            QCOMPARE(text(), "a 1-2, b 3-4, c 5-6, d 7-8");
            QCOMPARE(rerun("1,2,a\n3,4,b\n5,6,c\n"), "");
            QCOMPARE(text(), "a 1-2, b 3-4, c 5-6, d 7-8");
        }
    }

    void editsInTheProjectSurviveAnUnrelatedChange()
    {
        nameLabels(*project_, ref(0), "mine");
        deleteLabels(*project_, ref(1));
        addLabel(*project_, set(), song(), {9, 10, "drawn"});
        QVERIFY(!rerun("1,2,a\n3,4,b\n5,6,c\n7,8,d\n").contains("kept"));
        QCOMPARE(text(), "mine 1-2, c 5-6, d 7-8, drawn 9-10");
    }

    void aRecordingWhoseLabelsWereAllDeletedStaysEmpty()
    {
        while (!labels().empty())
            deleteLabels(*project_, ref(0));
        QCOMPARE(rerun("1,2,a\n3,4,b\n5,6,c\n"), "");
        QCOMPARE(text(), "");
    }

    void whereBothChangedTheProjectWinsAndTheUserIsTold()
    {
        nameLabels(*project_, ref(0), "mine");
        nameLabels(*project_, ref(2), "precious");
        deleteLabels(*project_, ref(1));
        VERIFY_CONTAINS(rerun("1,2.5,theirs\n3,4,renamed\n"), "kept: 3");
        QCOMPARE(text(), "mine 1-2.5, precious 5-6");
    }

    void labelsThatWereExportedToTheFileAreNotDoubled()
    {
        addLabel(*project_, set(), song(), {9, 10.0000000001, "drawn"});
        reviseLabels(*project_, ref(0), [](Label& label) { label = {11, 12, "a"}; });
        QCOMPARE(rerun("3,4,b\n5,6,c\n9,10,drawn\n11,12,a\n"), "");
        QCOMPARE(text(), "b 3-4, c 5-6, drawn 9-10, a 11-12");
    }

    void aProjectWithoutARecordOfTheFileIsToldWhatItLacks()
    {
        deleteLabels(*project_, ref(1));
        for (const QString& name : project_->state().results.keys())
            project_->setResult(name, {});
        VERIFY_CONTAINS(rerun("1,2,a\n3,4,b\n5,6,c\n"), "may have been deleted: 1");
        rerun("1,2,A\n3,4,b\n5,6,c\n7,8,d\n");
        QCOMPARE(text(), "A 1-2, c 5-6, d 7-8");
    }

    void aMonoRecordingHasNoChannels()
    {
        rerun("1,2,a,2\n", "onset_s,offset_s,label,channel\n");
        QVERIFY(!labels().at(0).channel);
    }
};

REFRAIN_TEST(SidecarUpdateTest)
#include "SidecarUpdateTest.moc"
