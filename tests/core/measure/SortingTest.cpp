#include "core/base/Parallel.h"
#include "core/base/Product.h"
#include "core/learn/Pca.h"
#include "core/learn/Umap.h"
#include "core/pipeline/common/Demo.h"
#include "core/pipeline/labels/Import.h"
#include "core/pipeline/labels/LabelSetNamed.h"
#include "core/pipeline/model/AnalysisStore.h"
#include "core/pipeline/units/UnitAudio.h"
#include "core/project/LabelEdits.h"
#include "core/scene/gallery/UnitCollection.h"
#include "tests/support/Support.h"

using namespace refrain;
using namespace refrain::test;

class SortingTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    std::unique_ptr<Project> project_;
    Id truth_ = 0;

    UnitCollection collect(Id set) const { return {project_->state(), nullptr, {}, set, UnitCollection::ByName}; }

    /// The share of points whose nearest neighbour is of their own kind.
    static double neighbourAgreement(const Matrix& layout, const std::function<Index(Index)>& kindOf)
    {
        double agreeing = 0;
        for (Index i = 0; i < layout.rows(); ++i) {
            std::pair<float, Index> nearest{1e30F, 0};
            for (Index j = 0; j < layout.rows(); ++j)
                if (j != i)
                    nearest = std::min(nearest, {squaredDistance(layout.row(i), layout.row(j)), j});
            agreeing += kindOf(i) == kindOf(nearest.second);
        }
        return agreeing / static_cast<double>(layout.rows());
    }

private Q_SLOTS:
    void initTestCase()
    {
        project_ = std::make_unique<Project>(folder_.filePath("demo.refrain"));
        addToProject(*project_, importRecordings({writeDemo(folder_.path())}));
        truth_ = referenceSet(project_->state())->id;
    }

    void umapPartsClustersThatTwoComponentsCannot()
    {
        constexpr Index clusters = 12;
        Matrix points = randomMatrix(900, clusters, 3);
        for (Index i = 0; i < points.rows(); ++i)
            points(i, i % clusters) += 7;
        const auto clusterOf = [](Index i) { return i % clusters; };
        QVERIFY(neighbourAgreement(Pca::fit(points, 2).project(points), clusterOf) < 0.8);
        points = Pca::fit(points, clusters).project(points);
        const Matrix layout = umapLayout(points, 1);
        QVERIFY(neighbourAgreement(layout, clusterOf) > 0.99);
        QVERIFY(neighbourAgreement(umapLayout(points, 1, {}, 300), clusterOf) > 0.98);
        setThreadLimit(1);
        const Matrix alone = umapLayout(points, 1);
        setThreadLimit(0);
        QVERIFY(alone == layout);
    }

    void umapTakesFewOrEqualPoints()
    {
        for (const Matrix& points : {Matrix(0, 4), Matrix(1, 4), randomMatrix(2, 1, 1), Matrix(40, 4, 1)}) {
            const Matrix layout = umapLayout(points, 1);
            QCOMPARE(layout.rows(), points.rows());
            QVERIFY(std::ranges::all_of(layout.values(), [](float x) { return std::isfinite(x); }));
        }
    }

    void theMapAndASplitFollowTheDemosTypes()
    {
        const UnitCollection units = collect(truth_);
        const UnitMap map = UnitMap::of(units, {project_->state(), nullptr}, {});
        QVERIFY(neighbourAgreement(map.layouts[UnitMap::Umap], [&](Index i) { return units.units[i].group; }) > 0.95);
        QVERIFY(units.groups[0].members.size() >= units.groups[1].members.size());
        std::vector<Index> both = units.groups[0].members;
        std::ranges::copy(units.groups[1].members, std::back_inserter(both));
        auto halves = map.split(both);
        std::array expected{units.groups[0].members, units.groups[1].members};
        QVERIFY(std::ranges::is_permutation(halves, expected));
    }

    void typesShareAScaleOnlyWithinOneBand()
    {
        const Box moan{0, 2, 100, 900}, cry{3, 4, 300, 1900}, click{5, 5.01, 30'000, 60'000}, bare{6, 7};
        const std::vector<std::vector<const Box*>> groups{{&moan}, {&click}, {&cry}, {&bare}};
        const std::vector<TileScale> scales = tileScales(groups);
        const TileBand low = scales[0].band.value_or(TileBand()), high = scales[1].band.value_or(TileBand());
        QVERIFY(scales[2].band == low && low.lowHz <= 100 && low.highHz == 2000 && scales[0].spanS >= 2);
        QVERIFY(high.lowHz > 20'000 && high.highHz == 64'000 && scales[1].spanS < 0.02);
        QVERIFY(!scales[3].band);
        QVERIFY(std::abs(low.hzAt(low.heightOf(500)) - 500) < 1e-6 && low.heightOf(2000) == 1);
        Tile stray;
        scales[0].applyTo(stray, click);
        QVERIFY(stray.band == high);
    }

    void aThumbnailIsBrightWhereItsUnitIs()
    {
        const Tile tile = collect(truth_).tile(3);
        const UnitAudio audio(project_->state(), nullptr);
        QVERIFY(errorOf([&] { audio.samples(-1, 0); }).contains("no longer in the project"));
        const LaneImage image = thumbnail(audio, tile);
        const Index brightest = std::ranges::max_element(image.levels) - image.levels.begin();
        const double timeS = image.viewport.pixels().centre(double(brightest % image.viewport.width));
        QVERIFY(timeS > tile.stretch.fromS && timeS < tile.stretch.toS);
        QVERIFY(image.scale.value(image.levels[brightest]) > 20);
        QCOMPARE(std::ranges::max(thumbnail(audio, {tile.recording, {1e5, 1e5 + 1}}).levels), 0);
    }

    void anApprovalStandsInForItsProposalAndMovesNoPoint()
    {
        const Id recording = project_->state().recordings.front().id;
        Labels proposals(project_->state().labels(truth_, recording)->begin(),
                         project_->state().labels(truth_, recording)->begin() + 6);
        for (int i = 0; i < 6; ++i)
            proposals[i] = {{proposals[i].onsetS, proposals[i].offsetS, "A"}, 0, 0.9 - 0.1 * i};
        storeFoundUnits(*project_, {{recording, proposals}});
        const Id found = unitSetNamed(project_->state(), {}).id;
        const UnitCollection before = collect(found);
        const UnitMap map = UnitMap::of(before, {project_->state(), nullptr}, {});

        nameLabels(*project_, before.refsOf(std::vector<Index>{4, 5}), "=1+1");
        const UnitCollection after = collect(found);
        QCOMPARE(after.units.size(), 6U);
        QCOMPARE(after.groups[1].name, "=1+1");
        QCOMPARE(after.groups[1].corrections, 2);
        QCOMPARE(after.ordered(after.all(), UnitCollection::LeastCertainFirst, {}),
                 (std::vector<Index>{3, 2, 1, 0, 4, 5}));
        QVERIFY(map.rowsFor(after).value().layouts == map.layouts);
        QVERIFY(!map.rowsFor(collect(truth_)));
        QVERIFY(map.toCsv(after).contains(",'=1+1,"));
        QVERIFY(errorOf([&] { labelSetNamed(project_->state(), "nobody's"); }).contains("Found units"));
    }

    void oddLabelsAreMappedAndMeasured()
    {
        const Recording recording = project_->state().recordings.front();
        const double endS = recording.info.durationS();
        LabelChange change{project_->put(LabelSet{.name = "odd"}), recording.id};
        change.added = {
            {{0, 0, "point"}}, {{0, endS, "whole"}}, {{endS - 0.01, endS + 5, "over"}}, {{1e5, 1e5 + 1, "past"}}};
        project_->changeLabels(change);
        const UnitCollection units = collect(change.set);
        const UnitAudio audio(project_->state(), nullptr);
        const QByteArray table = measurementsCsv(units, audio, {}) + UnitMap::of(units, audio, {}).toCsv(units);
        QCOMPARE(table.count('\n'), 10);
        QVERIFY2(!table.contains(",nan") && !table.contains("inf,"), table);
        QCOMPARE(table.count(QByteArray(28, ',') + '\n'), 1); // The label past the end has empty cells.
    }
};

REFRAIN_TEST(SortingTest)
#include "SortingTest.moc"
