#include "core/pipeline/labels/Consensus.h"
#include "core/base/Random.h"
#include "core/project/LabelEdits.h"
#include "core/project/LabelShapes.h"
#include "tests/support/Support.h"

#include <QJsonArray>
#include <QTemporaryDir>

using namespace refrain;
using namespace refrain::test;

class ConsensusTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> folder_;
    std::unique_ptr<Project> project_;
    Disagreements disagreements_;
    Id song_ = 0, ann_ = 0, ben_ = 0;

    const ProjectState& state() const { return project_->state(); }
    Id consensus() const { return consensusSets(state())->consensus; }
    std::vector<LabelRef> ref(Id set, Index index) const
    {
        return {{set, song_, state().labels(set, song_)->at(index).id}};
    }

    static QString text(const Labels& labels)
    {
        QStringList parts;
        for (const Label& label : labels)
            parts << QString("%1 %2-%3").arg(label.name).arg(label.onsetS).arg(label.offsetS) +
                         (label.lowHz ? QString(" at %1").arg(*label.lowHz) : QString());
        return parts.join(", ");
    }
    QString text(Id set) const { return text(*state().labels(set, song_)); }

    Id addSet(const QString& name, const std::vector<Label>& labels)
    {
        const Id set = project_->put(LabelSet{.name = name});
        for (const Label& label : labels)
            addLabel(*project_, set, song_, label);
        return set;
    }

    void start(const std::vector<Label>& ann, const std::vector<Label>& ben)
    {
        ann_ = addSet("Ann", ann);
        ben_ = addSet("Ben", ben);
        startConsensus(*project_, ann_, ben_);
    }

    std::vector<const Disagreement*> open() { return disagreements_.openIn(state()); }

    void decide(Verdict verdict, Index index = 0)
    {
        QVERIFY(index < std::ssize(open()));
        disagreements_.decide(*project_, index, verdict);
    }

private Q_SLOTS:
    void init()
    {
        project_.reset();
        folder_ = std::make_unique<QTemporaryDir>();
        project_ = std::make_unique<Project>(folder_->filePath("songs.refrain"));
        song_ = project_->put(Recording{0, folder_->filePath("song.wav"), {8000, 1, 800'000}});
    }

    void disagreementsAreDecidedOneAtATime()
    {
        start({{0, 1, "cry"}, {2, 3, "cry"}, {4, 7, "moan"}, {8, 9, "whup"}},
              {{0.1, 1, "cry"}, {2, 3, "whup"}, {4, 5, "a"}, {6, 7, "b"}});
        QCOMPARE(activeSet(state())->id, consensus());
        QCOMPARE(text(consensus()), "cry 0-1");
        QCOMPARE(open().size(), 3U);
        decide(Verdict::First);
        decide(Verdict::Second);
        QCOMPARE(text(Disagreements().openIn(readProject(project_->path())).at(0)->first), "whup 8-9");
        decide(Verdict::Neither);
        QVERIFY(open().empty());
        QCOMPARE(text(consensus()), "cry 0-1, cry 2-3, a 4-5, b 6-7");
        addLabel(*project_, ben_, song_, {12, 13, "late"});
        QCOMPARE(text(open().at(0)->second), "late 12-13");
        QVERIFY(errorOf([&] { startConsensus(*project_, ann_, addSet("Empty", {})); }).contains("both sets"));
    }

    void boxesInOtherBandsAreSeparateQuestions()
    {
        start({{0, 1, "cry", 200, 400}}, {{0, 1, "cry", 3000, 3500}});
        QCOMPARE(text(consensus()), "");
        QCOMPARE(open().size(), 2U);
        decide(Verdict::First);
        decide(Verdict::Second);
        QCOMPARE(text(consensus()), "cry 0-1 at 200, cry 0-1 at 3000");
    }

    void looseBoundariesAreShown()
    {
        start({{0, 1, "cry"}, {2, 3, "cry"}, {4, 5, "cry", 1000, 2000}},
              {{0, 1.4, "cry"}, {2.4, 3, "cry"}, {4, 5, "cry", 1000, 2400}});
        QCOMPARE(text(consensus()), "");
        QCOMPARE(open().size(), 3U);
    }

    void aCorrectedNameReachesTheConsensus()
    {
        start({{0, 1, "cry"}, {2, 3, "cry"}, {4, 5, "a"}}, {{0, 1, "cyr"}, {2, 3, "cyr"}, {4, 5, "b"}});
        nameLabels(*project_, ref(ben_, 0), "cry");
        nameLabels(*project_, ref(ben_, 1), "cry");
        QVERIFY(open().at(0)->isAgreed());
        decide(Verdict::First);
        QCOMPARE(text(consensus()), "cry 0-1, cry 2-3");
        QCOMPARE(open().size(), 1U);
    }

    void anEditReopensWhatWasDecidedThere()
    {
        start({{0, 1, "cry"}, {2, 3, "a"}}, {{0, 1, "cry"}, {2, 3, "b"}});
        decide(Verdict::Second);
        nameLabels(*project_, ref(ben_, 0), "moan");
        nameLabels(*project_, ref(ben_, 1), "c");
        QCOMPARE(text(consensus()), "cry 0-1, b 2-3");
        decide(Verdict::Second);
        decide(Verdict::Second);
        QCOMPARE(text(consensus()), "moan 0-1, c 2-3");
        nameLabels(*project_, ref(ben_, 0), "cry");
        decide(Verdict::First);
        QCOMPARE(text(consensus()), "cry 0-1, c 2-3");
        QVERIFY(open().empty());
    }

    void aLabelThatLeftBothSetsIsAskedAbout()
    {
        start({{0, 1, "a"}, {2, 3, "b"}, {4, 5, "c"}}, {{0, 1, "a"}, {2, 3, "b"}});
        for (const Id set : {ann_, ann_, ben_, ben_})
            deleteLabels(*project_, ref(set, 0));
        decide(Verdict::First);
        decide(Verdict::Neither);
        decide(Verdict::First);
        QCOMPARE(text(consensus()), "b 2-3, c 4-5");
        QVERIFY(open().empty());
    }

    void thePersonsOwnWorkInTheConsensusStays()
    {
        start({{0, 1, "a"}, {2, 3, "b"}, {4, 5, "c"}}, {{0, 1, "a"}, {2, 3, "b"}, {4, 5, "d"}});
        deleteLabels(*project_, ref(consensus(), 0));
        nameLabels(*project_, ref(consensus(), 0), "mine");
        addLabel(*project_, consensus(), song_, {4, 5.1, "drawn"});
        decide(Verdict::Neither);
        QVERIFY(open().empty());
        QCOMPARE(text(consensus()), "mine 2-3, drawn 4-5.1");
    }

    void aConsensusOfFormat1GoesOn()
    {
        ann_ = addSet("Ann", {{0, 1, "a"}, {2, 3, "b"}, {4, 5, "c", 200, 400}, {6, 7, "d"}, {8, 9, "e"}});
        ben_ = addSet("Ben", {{0.125, 1, "a"}, {2, 3.5, "b"}, {4, 5, "c", 3000, 3500}, {6, 7, "x"}, {8, 9, "y"}});
        const Id made = addSet("Consensus", {{0.0625, 1, "a"}, {2, 3.25, "b"}, {4, 5, "c", 1600, 1950}, {6, 7, "x"}});
        project_->setSetting("settling", QJsonObject{{"first", ann_},
                                                     {"second", ben_},
                                                     {"consensus", made},
                                                     {"settled", QJsonArray{ref(ann_, 3).front().label}}});
        QCOMPARE(open().size(), 5U);
        for (int left = 5; left > 0; --left)
            decide(Verdict::First);
        QVERIFY(open().empty());
        QCOMPARE(text(made), "a 0.0625-1, b 2-3, c 4-5 at 200, x 6-7, e 8-9");
    }

    void alwaysTakingOneSideGivesThatSideWhateverIsEdited_data() { addSeedRows(5); }
    void alwaysTakingOneSideGivesThatSideWhateverIsEdited()
    {
        QFETCH(int, seed);
        Random random(seed);
        // No two labels of a set are the same sound, so the consensus has none to drop as a double.
        const auto labelAt = [&](Index slot) {
            const Index second = slot / 2;
            const double lowHz = slot % 2 == 0 ? 200 : 3000;
            return Label(second, second + 0.5 * (1 + random.below(4)), QString::number(2 * second + random.below(2)),
                         lowHz, lowHz + 200);
        };
        std::vector<Label> ann, ben;
        for (Index slot = 0; slot < 12; ++slot) {
            ann.push_back(labelAt(slot));
            ben.push_back(random.below(2) == 0 ? ann.back() : labelAt(slot));
        }
        start(ann, ben);
        project_->edit([&] {
            for (int step = 0; step < 60; ++step) {
                const Id set = random.below(2) == 0 ? ann_ : ben_;
                const Label label = labelAt(random.below(12));
                LabelChange change{set, song_};
                std::ranges::copy_if(
                    *state().labels(set, song_), std::back_inserter(change.removed),
                    [&](const Label& old) { return old.onsetS == label.onsetS && old.lowHz == label.lowHz; });
                if (random.below(3) > 0)
                    change.added.push_back({label});
                project_->changeLabels(change);
                if (const Index count = std::ssize(open()); count > 0)
                    decide(Verdict::First, random.below(count));
            }
            for (std::size_t left = open().size(); left > 0 && !open().empty(); --left)
                decide(Verdict::First);
        });
        QVERIFY(open().empty());
        QStringList made = text(consensus()).split(", "), wanted = text(ann_).split(", ");
        made.sort();
        wanted.sort();
        QCOMPARE(made, wanted);
    }
};

REFRAIN_TEST(ConsensusTest)
#include "ConsensusTest.moc"
