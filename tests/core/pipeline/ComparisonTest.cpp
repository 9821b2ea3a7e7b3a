#include "core/pipeline/labels/Consensus.h"
#include "core/pipeline/model/AnalysisStore.h"
#include "core/project/LabelEdits.h"
#include "core/project/LabelShapes.h"
#include "core/scene/charts/ComparisonCharts.h"
#include "tests/support/Support.h"

#include <QTemporaryDir>

using namespace refrain;
using namespace refrain::test;

class ComparisonTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> folder_;
    std::unique_ptr<Project> project_;
    Id song_ = 0, truth_ = 0;

    const ProjectState& state() const { return project_->state(); }
    Id set(SetKind kind) const { return state().labelSet(kind)->id; }
    std::vector<LabelRef> foundUnit(int index) const
    {
        return {{set(SetKind::FoundUnits), song_, state().labels(SetKind::FoundUnits, song_)->at(index).id}};
    }
    Comparison compare(Id reference, Id judged) const { return compareSets(state(), nullptr, {reference, judged}, {}); }

    /// Stores four units that start 0.125 s late, except the examples, which have the person's own bounds.
    void analyse(int examples)
    {
        Provenance provenance{.learnedFrom = {song_}, .examplesFrom = examples > 0 ? "Truth" : ""};
        Labels units;
        for (int i = 0; i < 4; ++i) {
            units.push_back({{2.0 * i + (i < examples ? 0 : 0.125), 2.0 * i + 1, "A", 100, 500}});
            if (i < examples)
                provenance.examples[song_] << Box{2.0 * i, 2.0 * i + 1};
        }
        storeFoundUnits(*project_, {{song_, units}}, provenance);
    }

private Q_SLOTS:
    void init()
    {
        project_.reset();
        folder_ = std::make_unique<QTemporaryDir>();
        project_ = std::make_unique<Project>(folder_->filePath("songs.refrain"));
        song_ = project_->put(Recording{0, folder_->filePath("song.wav"), {8000, 1, 800'000}});
        truth_ = project_->put(LabelSet{.name = "Truth"});
        for (int i = 0; i < 5; ++i)
            addLabel(*project_, truth_, song_, {2.0 * i, 2.0 * i + 1, "cry"});
    }

    void examplesAreLeftOutOfBothSides()
    {
        analyse(3);
        const ComparisonCharts charts(compareSets(state(), nullptr, defaultComparison(state()), {}));
        const QJsonObject json = comparisonJson(charts.comparison);
        QCOMPARE(json["unit_recall"], 0.5);
        QCOMPARE(json["mean_onset_error_s"], 0.125);
        QCOMPARE(json["left_out_as_examples"], (QJsonObject{{"a", 3}, {"b", 3}}));
        VERIFY_CONTAINS(charts.comparison.notes.join(' '), "examples (3, from “Truth”)");
        VERIFY_CONTAINS(charts.confusion.title, "learned from 3 examples; 3 and 3 labels left out");
        QCOMPARE(findLabel(state(), charts.unitsAt(0, 0).at(0))->onsetS, 6);
    }

    void theDefaultIgnoresCorrectionsAndTheFoundUnitsOwnUpToThem()
    {
        analyse(0);
        rejectLabels(*project_, foundUnit(0));
        const Comparison untouched = compareSets(state(), nullptr, defaultComparison(state()), {});
        QCOMPARE(untouched.agreement.matched, 4);
        QCOMPARE(untouched.notes.size(), 1);
        VERIFY_CONTAINS(untouched.notes[0], "not from labels");
        const Comparison corrected = compare(truth_, set(SetKind::FoundUnits));
        QCOMPARE(corrected.agreement.matched, 3);
        VERIFY_CONTAINS(corrected.notes.join(' '), "corrected 1 of its units");
    }

    void labelsTakenFromTheModelGiveNoScore()
    {
        analyse(0);
        acceptLabels(*project_, foundUnit(0));
        nameLabels(*project_, foundUnit(1), "moan");
        reviseLabels(*project_, foundUnit(2), [](Label& label) { label.offsetS += 0.25; });
        for (const SetKind kind : {SetKind::FoundUnits, SetKind::ModelOutput}) {
            const Comparison comparison = compare(set(SetKind::Corrections), set(kind));
            QCOMPARE(comparison.copies.reference, 3);
            QVERIFY(comparisonJson(comparison)["unit_f1"].isNull());
            VERIFY_CONTAINS(comparison.notes.join(' '), "Nothing is left to score");
        }
        QVERIFY(!compare(truth_, truth_).isScored());
    }

    void anImportedCopyIsLeftOutButASharedTimeIsNot()
    {
        analyse(0);
        const Id imported = project_->put(LabelSet{.name = "Imported"});
        addLabel(*project_, imported, song_, {0.125, 1, "cry", 100, 500});
        addLabel(*project_, imported, song_, {2.125, 3, "cry"});
        const Comparison comparison = compare(imported, set(SetKind::ModelOutput));
        QCOMPARE(comparison.copies.judged, 1);
        QCOMPARE(comparison.agreement.matched, 1);
    }

    void aConsensusHasNoBoundaryErrorAgainstItsSource()
    {
        const Id second = project_->put(LabelSet{.name = "Second"});
        addLabel(*project_, second, song_, {0.125, 1, "cry"});
        startConsensus(*project_, truth_, second);
        const Comparison comparison = compare(consensusSets(state())->consensus, truth_);
        QVERIFY(comparisonJson(comparison)["median_boundary_error_s"].isNull());
        VERIFY_CONTAINS(comparison.notes.join(' '), "not independent");
    }
};

REFRAIN_TEST(ComparisonTest)
#include "ComparisonTest.moc"
