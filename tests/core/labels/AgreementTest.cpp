#include "core/base/Random.h"
#include "core/labels/Labelling.h"
#include "core/text/Text.h"
#include "tests/support/Support.h"

#include <QDir>
#include <QTemporaryDir>

using namespace refrain;
using namespace refrain::test;

class AgreementTest : public QObject {
    Q_OBJECT

    static Agreement compare(std::vector<Label> a, std::vector<Label> b, const NameMerges& merges = {})
    {
        return compareLabellings(std::vector{LabelledTwice{std::move(a), std::move(b)}}, merges);
    }

private Q_SLOTS:
    void scoresAWorkedCase()
    {
        const Agreement found = compare(
            {{20, 21, "cry"}, {0, 1, "moan"}, {2, 3, "cry"}, {4, 7, "moan"}, {10, 11, "cry"}, {11.5, 12.5, "cry"}},
            {{0.25, 1, "A"}, {2, 3.5, "B"}, {4, 5, "A"}, {5, 6, "B"}, {6, 7, "A"}, {10, 12.5, "B"}, {30, 31, "C"}});
        QCOMPARE(found.matched, 2);
        QCOMPARE(found.precision, 2.0 / 7);
        QCOMPARE(found.recall, 2.0 / 6);
        QCOMPARE(found.f1, 4.0 / 13);
        QCOMPARE(found.splits, 1);
        QCOMPARE(found.merges, 1);
        QCOMPARE(found.meanOnsetErrorS, 0.125);
        QCOMPARE(found.meanOffsetErrorS, 0.25);
        QCOMPARE(found.medianBoundaryErrorS, 0.125);
        QCOMPARE(confusionCsv(found), "label_a,A,B,C,(missed)\ncry,0,3,0,1\nmoan,2,0,0,0\n(extra),0,0,1,0\n");
        QVERIFY(found.confusion[0].units == std::vector<UnitIndex>({{0, 6}})); // B's extra.
        QVERIFY(found.confusion[1].units == std::vector<UnitIndex>({{0, 0}})); // The missed cry.
        QCOMPARE(found.kappa, 0.7);                 // 5 of 6 agree, and (4 * 3 + 2 * 2) / 6 would by chance.
        QCOMPARE(found.sequenceErrorRate, 2.0 / 6); // ABABBB against ABABABC is one insertion and one substitution.
    }

    void aRenamedAndShuffledCopyAgreesFully()
    {
        Random random(1);
        std::vector<Label> a, b;
        for (int i = 0; i < 100'000; ++i) { // Nested, overlapping, and a tenth of them points.
            const double onsetS = random.uniform(0, 50'000), lengthS = i % 10 == 0 ? 0 : random.uniform(0, 2);
            const Index name = random.below(30);
            a.emplace_back(onsetS, onsetS + lengthS, QString::number(name));
            b.emplace_back(onsetS, onsetS + lengthS, QString::number((name + 1) % 30));
        }
        random.shuffle(b);
        const Agreement found = compare(a, b);
        for (const double score : {found.f1, found.ami, found.ari, found.kappa, found.v.harmonicMean})
            QCOMPARE(score, 1);
        QCOMPARE(found.splits + found.merges + found.sequenceErrorRate + found.meanOnsetErrorS, 0);
    }

    void boxesInOtherBandsOrChannelsHaveNothingInCommon()
    {
        Label left{0, 1, "a"}, right{0, 1, "b"};
        left.channel = 1;
        right.channel = 2;
        for (const Agreement& found :
             {compare({{0, 1, "a", 200, 400}}, {{0, 1, "b", 3000, 3500}}), compare({left}, {right})}) {
            QCOMPARE(found.f1, 0);
            QCOMPARE(confusionCsv(found), "label_a,b,(missed)\na,0,1\n(extra),1,0\n");
            QCOMPARE(found.sequenceErrorRate, 1);
        }
        QCOMPARE(compare({left}, {{0, 1, "b", 3000, 3500}}).f1, 1);

        const std::vector<Label> low{{0, 3, "a", 200, 400}}, high{{0, 1, "b", 3000, 3500}, {2, 3, "b", 3000, 3500}};
        QCOMPARE(compare(low, high).splits + compare(high, low).merges, 0);
    }

    void simultaneousBoxesFindTheirOwnBand()
    {
        const Agreement crossed = compare({{0, 1, "low", 200, 400}, {0, 1.2, "high", 3000, 3500}},
                                          {{0, 1, "H", 3000, 3500}, {0, 1.2, "L", 200, 400}});
        QCOMPARE(confusionCsv(crossed), "label_a,H,L,(missed)\nhigh,1,0,0\nlow,0,1,0\n(extra),0,0,0\n");
        // The first box could take either, and must leave the wide one to the second.
        QCOMPARE(
            compare({{0, 1, "", 200, 400}, {0.1, 1, "", 3000, 3500}}, {{0, 1, "", 200, 4000}, {0, 1.1, "", 200, 400}})
                .f1,
            1);
    }

    void findingNothingIsNoAgreement()
    {
        for (const Agreement& found : {compare({{0, 1, "a"}}, {}), compare({}, {{0, 1, "a"}})}) {
            QCOMPARE(found.f1 + found.ami + found.kappa, 0);
            QCOMPARE(found.sequenceErrorRate, 1);
        }
    }

    void mergesNames()
    {
        const std::vector<LabelledTwice> both{
            {{{0, 1, "gurgle"}, {2, 3, "gurgle ?"}, {4, 5, "?"}}, {{0, 1, "x"}, {2, 3, "x"}, {4, 5, "y"}}}};
        QVERIFY(compareLabellings(both).kappa < 0.6);
        const Agreement merged = compareLabellings(both, doubtfulNames(both));
        QCOMPARE(merged.namesA, QStringList({"?", "gurgle"}));
        QCOMPARE(merged.kappa, 1);
        QCOMPARE(compareLabellings(both, {{"x", "y"}, {"y", "x"}}).namesB, QStringList{"x"});
    }

    void pairsRecordingsAcrossFoldersAndTables()
    {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkpath("in/day1") && QDir(folder.path()).mkpath("in/day2"));
        for (const char* name : {"in/day1/s.wav", "in/day2/s.wav", "in/unlabelled.wav"})
            writeFile(folder.filePath(name), {});
        writeFile(folder.filePath("in/day1/s.txt"), "1\t2\ta\n");
        writeFile(folder.filePath("in/day2/s.txt"), "5\t6\tb\n");
        writeFile(folder.filePath("found.csv"), "file,onset_s,offset_s\nC:\\day1\\s.flac,1,2\nC:\\day2\\s.flac,5,6\n"
                                                "unlabelled.wav,1,2\nother.wav,1,2\n");
        writeFile(folder.filePath("other.Table.1.txt"), "1\t2\n");
        writeFile(folder.filePath("notes.txt"), "1\t2\n");
        writeFile(folder.filePath("apart.csv"), "file,onset_s,offset_s\nz.wav,1,2\n");
        QStringList warnings;
        const auto f1 = [&](const char* a, const char* b, bool sharedOnly = false, const QString& kind = {}) {
            const Labelling first = readLabelling(folder.filePath(a), kind, warnings);
            return compareLabellings(
                       pairRecordings(first, readLabelling(folder.filePath(b), {}, warnings), sharedOnly, warnings))
                .f1;
        };
        QCOMPARE(f1("in", "found.csv"), 1);
        QCOMPARE(warnings.size(), 1);
        QVERIFY(warnings[0].startsWith("Left out") && warnings[0].endsWith(": other.wav, unlabelled.wav"));
        writeFile(folder.filePath("part.csv"), "file,onset_s,offset_s\nother.wav,1,2\n");
        QCOMPARE(f1("found.csv", "part.csv"), 0.4);
        QVERIFY(warnings.back().contains("counts as disagreement"));
        QCOMPARE(f1("found.csv", "part.csv", true), 1);
        QCOMPARE(f1("found.csv", "other.Table.1.txt"), 1);
        QCOMPARE(f1("notes.txt", "apart.csv"), 1);
        QVERIFY(errorOf([&] { f1("notes.txt", "found.csv"); }).contains("which recording"));
        QVERIFY(errorOf([&] { f1("in", "apart.csv"); }).contains("no recording in common"));
        writeFile(folder.filePath("in/day1/s.csv"), "8,9,a\n");
        QVERIFY(errorOf([&] { f1("in", "found.csv"); }).contains("csv, txt"));
        QCOMPARE(f1("in", "found.csv", true, "txt"), 1);
    }
};

REFRAIN_TEST(AgreementTest)
#include "AgreementTest.moc"
