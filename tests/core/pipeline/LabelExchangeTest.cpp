#include "core/audio/WavWriter.h"
#include "core/pipeline/labels/LabelExport.h"
#include "core/pipeline/labels/LabelImport.h"
#include "core/pipeline/labels/Relink.h"
#include "core/project/LabelShapes.h"
#include "core/text/Text.h"
#include "tests/support/Support.h"

#include <QDir>

using namespace refrain;
using namespace refrain::test;

class LabelExchangeTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> folder_;
    std::unique_ptr<Project> project_;
    Id one_ = 0, two_ = 0;

    const ProjectState& state() const { return project_->state(); }
    QString path(const QString& name) const { return folder_->filePath(name); }
    QString file(const QString& name, const QByteArray& text) const
    {
        writeFile(path(name), text);
        return path(name);
    }

    /// A ramp, so that a sample's value tells its place.
    Recording ramp(const QString& name, int seconds) const
    {
        std::vector<float> samples(1000L * seconds);
        for (std::size_t i = 0; i < samples.size(); ++i)
            samples[i] = static_cast<float>(i) / 32768;
        makeFolder(QFileInfo(path(name)).path());
        writeWav(path(name), samples, 1000);
        return {0, path(name), AudioFile(path(name)).info()};
    }

    Id importAsNewSet(const QStringList& paths)
    {
        importLabels(*project_, {.name = "Ann's"}, previewLabelImport(state(), {paths}));
        return state().labelSets.back().id;
    }

    std::vector<Label> labels(Id set, Id recording) const
    {
        return {state().labels(set, recording)->begin(), state().labels(set, recording)->end()};
    }

private Q_SLOTS:
    void init()
    {
        project_.reset();
        folder_ = std::make_unique<QTemporaryDir>();
        project_ = std::make_unique<Project>(path("songs.refrain"));
        one_ = project_->put(ramp("a/song1.wav", 10));
        two_ = project_->put(ramp("a/song10.wav", 20));
    }

    void thePreviewSaysWhereRowsGoAndWhatWasLeftOut()
    {
        const QString table = file("all.csv", "file,onset_s,offset_s,label,note\nC:\\x\\SONG1.flac,1,2,cry,faint\n"
                                              "song10.wav,3,4,moan,loud\nsong10.wav,oops,4,moan,\n"
                                              "song1.wav,15,16,late,\nother.wav,1,2,cry,\n");
        const LabelImport preview = previewLabelImport(state(), {{table, path("absent.txt")}, "note"});
        QCOMPARE(preview.files.at(0).labels.at(one_).at(0).name, "faint");
        QCOMPARE(preview.files.at(0).labels.at(two_).at(0).name, "loud");
        for (const char* cause : {"line 4", "other.wav", "past the end of song1.wav", "does not exist"})
            QVERIFY2(preview.problems.join('\n').contains(cause), cause);
        QCOMPARE(importLabels(*project_, {.name = "Ann"}, preview), 2);
        QCOMPARE(importLabels(*project_, state().labelSets.back(), preview), 0);
        QCOMPARE(state().labelSets.back().provenance.file, table);

        const QString named = file("song10.cues.txt", "1\t2\tcry\n"), nameless = file("cues.txt", "1\t2\tcry\n");
        QVERIFY(previewLabelImport(state(), {{named}, {}, 0, one_}).files.at(0).labels.contains(two_));
        QVERIFY(previewLabelImport(state(), {{named}, {}, one_}).files.at(0).labels.contains(one_));
        QVERIFY(previewLabelImport(state(), {{nameless}, {}, 0, one_}).problems.at(0).contains("does not say"));
    }

    void aRavenTableKeepsItsOwnColumnsThroughEdits()
    {
        const QByteArray header = "Selection\tView\tChannel\tBegin Time (s)\tEnd Time (s)\tLow Freq (Hz)\t"
                                  "High Freq (Hz)\tSNR\tCall type\n";
        const Id set = importAsNewSet(
            {file("song1.Table.1.selections.txt", header + "1\tSpectrogram 1\t2\t1.5\t2\t100\t400\t12.5\tcry\n")});
        nameLabels(*project_, std::vector<LabelRef>{{set, one_, state().labels(set, one_)->front().id}}, "=1+1");
        addLabel(*project_, set, one_, {3, 4, "moan"});
        const std::vector<PlannedFile> files = planLabelExport(state(), {set, 0, LabelFormat::Raven}, path("out"));
        QVERIFY(existingFiles(files).isEmpty());
        writePlannedFiles(files);
        QCOMPARE(existingFiles(files), QStringList{path("out/song1.Ann-s.selections.txt")});
        QCOMPARE(readFile(files[0].path), header + "1\tSpectrogram 1\t2\t1.5\t2\t100\t400\t12.5\t'=1+1\n"
                                                   "2\tSpectrogram 1\t1\t3\t4\t0\t500\t\tmoan\n");
    }

    void everyFormatComesBackToTheRightRecordings()
    {
        const Id set = editableSet(*project_);
        addLabel(*project_, set, one_, {1, 2, "cry"});
        addLabel(*project_, set, two_, {11.25, 12, "ñu, \"low\""});
        for (const LabelFormat format : {LabelFormat::Csv, LabelFormat::Audacity, LabelFormat::TextGrid}) {
            const std::vector<PlannedFile> files = planLabelExport(state(), {set, 0, format}, path("out"));
            writePlannedFiles(files);
            const Id back = importAsNewSet(existingFiles(files));
            QCOMPARE(labels(back, one_), labels(set, one_));
            QCOMPARE(labels(back, two_), labels(set, two_));
        }
    }

    void confidencesAreExportedWhereSomeLabelsHaveOne()
    {
        const Id set = importAsNewSet({file("song1.csv", "onset_s,offset_s,label,confidence\n1,2,read,0.25\n")});
        const Id mixed = project_->put(LabelSet{.name = "Mixed"});
        for (const Id each : {set, mixed}) {
            LabelChange change{each, one_, {}, {{{3, 4, "found"}, 0, 0.5}, {{5, 6, "drawn"}}}};
            project_->changeLabels(change);
        }
        const auto exported = [&](Id from, std::optional<LabelFormat> format) {
            const std::vector<PlannedFile> files = planLabelExport(state(), {from, 0, format}, path("out"));
            writePlannedFiles(files);
            return QString(readFile(files.back().path));
        };
        const QRegularExpression table(R"(label,confidence\n.*,read,0.25\n.*,found,0.5\n.*,drawn,\n)");
        VERIFY_CONTAINS(exported(set, LabelFormat::Csv), table);
        VERIFY_CONTAINS(exported(set, std::nullopt), table);
        VERIFY_CONTAINS(exported(set, LabelFormat::Raven), "(Hz)\tconfidence\tlabel\n");
        VERIFY_CONTAINS(exported(mixed, LabelFormat::Csv), ",found,0.5\n");
        VERIFY_CONTAINS(exported(mixed, LabelFormat::Raven), "\t0.5\tfound\n");
    }

    void clipsHoldTheirSamplesUnderSafeNames()
    {
        const Id set = editableSet(*project_);
        for (const QString& name : QStringList{"../../up", "Cry", "cry", "cry", "NUL", "", QString(300, u'語')})
            addLabel(*project_, set, one_, {2, 2.5, name});
        addLabel(*project_, set, one_, {3, 3, "point"});
        const std::vector<PlannedFile> files = planLabelExport(state(), {set}, path("clips"));
        writePlannedFiles(files);
        QCOMPARE(QDir(path("clips")).entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name),
                 (QStringList{"Cry", "NUL_", "cry-2", "unnamed", "up", QString(50, u'語')}));
        QCOMPARE(QDir(path("clips/cry-2")).entryList(QDir::Files).size(), 2);
        QCOMPARE(readFile(path("clips/clips.csv")).count('\n'), 8);
        const Signal clip = readSignal(path("clips/up/song1_00002.000s.wav"), 1, 0);
        QCOMPARE(std::ssize(clip.samples), 500);
        QCOMPARE(clip.samples[0] * 32768, 2000);
    }

    void clipsKeepQuietAndLoudSamples()
    {
        const Id set = editableSet(*project_);
        for (const float level : {0.25F, 3.0F / (1 << 23), 1e-9F, 1.75F}) {
            const QString name = QString("level%1.wav").arg(state().recordings.size());
            std::vector<float> samples(2000, level);
            samples[1000] = -level;
            writeExactWav(path(name), samples, 1000);
            const Id recording = project_->put(Recording{0, path(name), AudioFile(path(name)).info()});
            addLabel(*project_, set, recording, {1, 1.003, "a"});
            const std::vector<PlannedFile> files = planLabelExport(state(), {set, recording}, path("clips"));
            writePlannedFiles(files);
            QVERIFY(std::ranges::equal(readSignal(files.front().path, 1, 0).samples, std::array{-level, level, level}));
        }
    }

    void aLabelKeepsItsChannelInClipsAndTables()
    {
        // Pairs of a mono file's samples become the frames of two channels.
        QByteArray stereo = readFile(ramp("two.wav", 4).path);
        stereo[22] = 2;
        stereo[32] = 4;
        const QString sound = file("two.wav", stereo);
        project_->put(Recording{0, sound, AudioFile(sound).info()});
        const Id set = importAsNewSet({file("two.csv", "IN FILE,CHANNEL,OFFSET,DURATION\ntwo.wav,1,1,0.5\n")});
        const std::vector<PlannedFile> clips = planLabelExport(state(), {set}, path("out"));
        const std::vector<PlannedFile> tables = planLabelExport(state(), {set, 0, LabelFormat::Raven}, path("out"));
        writePlannedFiles(clips);
        writePlannedFiles(tables);
        QCOMPARE(readSignal(clips.front().path, 1, 0).samples[0] * 32768, 2001);
        QVERIFY(readFile(clips.back().path).endsWith(",1,1.5,,2\n"));
        VERIFY_CONTAINS(readFile(tables.front().path), "\tSpectrogram 1\t2\t1\t1.5");
    }

    void aTextGridSpansItsRecording()
    {
        const Id set = editableSet(*project_);
        addLabel(*project_, set, two_, {1, 2, "cry"});
        const std::vector<PlannedFile> files = planLabelExport(state(), {set, 0, LabelFormat::TextGrid}, path("out"));
        writePlannedFiles(files);
        QCOMPARE(readFile(files.front().path).count("xmax = 20\n"), 3);
    }

    void eachSitesRowsReachItsOwnRecording()
    {
        const QString table = file("all.csv", "file,onset_s,offset_s\nD:\\a\\song1.wav,1,2\nD:\\b\\song1.wav,3,4\n");
        QStringList notes;
        QCOMPARE(labelsByRecording(readLabelFile(table), state(), notes).at(one_).size(), 1U);
        VERIFY_CONTAINS(notes.join(' '), "1 (D:\\b\\song1.wav)");
        const Id twin = project_->put(ramp("b/song1.wav", 10));
        const Id set = importAsNewSet({table});
        QCOMPARE(labels(set, one_), std::vector<Label>({{1, 2}}));
        QCOMPARE(labels(set, twin), std::vector<Label>({{3, 4}}));
    }

    void movedRecordingsAreToldByNameLengthAndFolder()
    {
        const Id twin = project_->put(ramp("b/song1.wav", 10));
        QVERIFY(missingRecordings(state()).empty());
        QVERIFY(QDir(path("a")).removeRecursively() && QDir(path("b")).removeRecursively());
        const std::vector<Recording> missing = missingRecordings(state());
        ramp("disk/b/song1.wav", 10);
        ramp("disk/song10.wav", 5);
        Relinks relinks = findMovedRecordings(missing, path("disk"));
        QCOMPARE(relinks.found.size(), 1U);
        QCOMPARE(relinks.found[0].id, twin);
        QVERIFY(relinks.problems.at(0).contains("lasts 5.0 s"));
        QVERIFY(relinks.problems.at(1).contains("could be another"));

        ramp("disk/a/song1.wav", 10);
        ramp("disk/deep/SONG10.wav", 20);
        relinks = findMovedRecordings(missing, path("disk"));
        QCOMPARE(relinks.problems, QStringList());
        QCOMPARE(relinks.found.at(0).path, path("disk/a/song1.wav"));
        QCOMPARE(relinks.found.at(1).path, path("disk/deep/SONG10.wav"));
    }
};

REFRAIN_TEST(LabelExchangeTest)
#include "LabelExchangeTest.moc"
