#include "core/pipeline/model/AnalysisStore.h"
#include "core/pipeline/units/UnitStage.h"
#include "tests/support/Support.h"

using namespace refrain;
using namespace refrain::test;

/// The fixture is the analysed demo as format version 1 stored it. It must open for ever, so never write it again.
class StoredProjectTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aVersion1ProjectOpensWhole()
    {
        const QTemporaryDir folder;
        QVERIFY(QFile::copy(REFRAIN_FIXTURES "/version1.refrain", folder.filePath("p.refrain")));
        const Project project(folder.filePath("p.refrain"));
        const ProjectState& state = project.state();
        const Id recording = state.recordingNamed("synthetic-song").id;
        const auto labels = state.labels(referenceSet(state)->id, recording);
        QCOMPARE(labels->size(), 109U);
        QCOMPARE(labels->front().name, "moan");
        QCOMPARE(labels->front().extras, (QStringList{"1", "1", "A"})); // Selection, phrase and theme.
        QCOMPARE(state.parameters()[keys::topics], 6);

        const auto analysis = loadAnalysis(state);
        QCOMPARE(analysis->vocabulary.size(), 40);
        QCOMPARE(analysis->of(recording)->mixtures.cols(), 6);
        const Labels fromModel = foundUnits(*analysis).at(recording);
        const auto stored = state.labels(foundUnitsSet(state)->id, recording);
        QCOMPARE(fromModel.size(), 109U);
        QVERIFY(std::equal(fromModel.begin(), fromModel.end(), stored->begin(), stored->end(), std::equal_to<Label>()));
    }
};

REFRAIN_TEST(StoredProjectTest)
#include "StoredProjectTest.moc"
