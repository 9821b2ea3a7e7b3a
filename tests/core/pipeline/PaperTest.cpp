#include "core/pipeline/analysis/Analyse.h"
#include "core/pipeline/labels/Comparison.h"
#include "core/pipeline/labels/Import.h"
#include "core/pipeline/model/AnalysisStore.h"
#include "core/pipeline/topics/ModelChoice.h"
#include "core/pipeline/topics/TopicSummary.h"
#include "tests/support/Support.h"

using namespace refrain;
using namespace refrain::test;

/// The published method on the song of the paper's figures.
class PaperTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    Cache cache_{Index(1) << 28, {}};
    std::unique_ptr<Project> project_;
    Id labels_ = 0;

private Q_SLOTS:
    void initTestCase()
    {
        SKIP_WITHOUT_SHARED_DATA();
        project_ = std::make_unique<Project>(folder_.filePath("p.refrain"));
        project_->setParameters(Parameters("bergamaschi2018"));
        addToProject(*project_, importRecordings({sharedData("units/humpback/HBSe_20151207T070326.flac")}));
        labels_ = referenceSet(project_->state())->id;
    }

    void topicsTellUnitsFromBackground()
    {
        std::vector<double> perplexities, accuracies;
        for (int seed = 0; seed < 5; ++seed) {
            Parameters parameters = project_->state().parameters();
            parameters.set("seed", seed);
            const AnalysisRun run = analyse(project_->state().recordings, parameters, {cache_});
            QCOMPARE(run.analysis.topics->wordCount(), 1 + project_->state().recordings[0].info.frames / 512);
            perplexities.push_back(run.analysis.topics->perplexity());
            accuracies.push_back(meanMixtures(run.analysis, project_->state(), labels_).balancedAccuracy.value());
            storeAnalysis(*project_, run);
        }
        std::ranges::sort(perplexities);
        std::ranges::sort(accuracies);
        QVERIFY2(perplexities[2] > 165 && perplexities[2] < 215, qPrintable(QString::number(perplexities[2])));
        QVERIFY2(accuracies[2] >= 0.9, qPrintable(QString::number(accuracies[2])));

        const ProjectState& state = project_->state();
        const Comparison comparison =
            compareSets(state, loadAnalysis(state).get(), {labels_, state.labelSet(SetKind::ModelOutput)->id}, {});
        QVERIFY(comparison.topics->heldOut.songBalancedAccuracy > 0.7);
        QVERIFY(comparison.onTrainingData);
    }

    void theSearchesRankSettingsAsTheyShould()
    {
        const InertiaCurve curve = inertiaCurve(project_->state().recordings, project_->state().parameters(),
                                                {10, 100, 1000, 10000}, {cache_});
        QCOMPARE(curve.sizes, (std::vector<double>{10, 100, 1000}));
        QVERIFY(curve.inertia[0] > curve.inertia[1] && curve.inertia[1] > curve.inertia[2]);
        QCOMPARE(curve.elbowSize, 100);

        const std::vector<GridPoint> points =
            searchTopicGrid(project_->state(), labels_, {{1, 10}, {0.01}, {}, 2}, {cache_});
        for (const GridScore score : {GridScore::HeldOutPerplexity, GridScore::Perplexity, GridScore::Agreement})
            QCOMPARE(bestPoint(points, score).topics, 10);
        const auto& scores = points.back().scores;
        QVERIFY(scores.at(GridScore::HeldOutPerplexity).mean > scores.at(GridScore::Perplexity).mean);
        QVERIFY(scores.at(GridScore::Perplexity).deviation > 0);
        QCOMPARE(parseSettingList("0,5; 0.1,0.01", "alpha"), (std::vector{0.01, 0.1, 0.5}));
        QCOMPARE(parseSettingList("10,20, 5", "topics"), (std::vector{5.0, 10.0, 20.0}));
    }
};

REFRAIN_TEST(PaperTest)
#include "PaperTest.moc"
