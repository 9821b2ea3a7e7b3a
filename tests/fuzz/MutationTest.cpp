#include "core/base/Random.h"
#include "core/pipeline/model/Analysis.h"
#include "tests/fuzz/Targets.h"
#include "tests/support/Support.h"

#include <QRegularExpression>

using namespace refrain;
using namespace refrain::test;

/// A short, seeded run of the fuzz targets without libFuzzer, and the inputs that once broke them.
class MutationTest : public QObject {
    Q_OBJECT

    static QByteArray mutated(QByteArray bytes, Random& random)
    {
        // The counts and settings of a long input lie near its ends, or near zeros.
        qsizetype at = random.below(bytes.size());
        for (int tries = bytes.size() > 1000 ? 30 : 0; tries > 0 && !bytes.mid(at, 8).contains({"\0\0", 2}); --tries)
            at = random.below(bytes.size());
        switch (random.below(5)) {
        case 0:
            return bytes.remove(at, 1 + random.below(8));
        case 1:
            return bytes.insert(at, bytes.mid(random.below(bytes.size()), 1 + random.below(8)));
        case 2:
            bytes[at] = static_cast<char>(bytes[at] ^ (1 << random.below(8)));
            return bytes;
        default:
            bytes[at] = static_cast<char>(random.next());
            return bytes;
        }
    }

private Q_SLOTS:
    void whatOnceBrokeStaysFixed_data()
    {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QByteArray>("input");
        const auto row = [](const char* name, const char* target, const QByteArray& input) {
            QTest::newRow(name) << target << input;
        };
        row("infinite band", "labels",
            R"(<sv><model sampleRate="1"/><dataset><point frame="1" value="1" extent="inf"/></dataset></sv>)");
        row("huge file offset", "labels", "Begin Time (s),End Time (s),Begin File,File Offset (s)\n1,2,a.wav,1e300\n");
        row("a recording called Total", "labels", "onset_s,offset_s,label,file\n1,2,cry,Total\n");
        row("a header inside a name", "labels", "onset_s,offset_s,label\n1,2,\"a\nstart\tend\nb\"\n3,4,c\n");
        row("year 10000", "time", "Timestamp: 9999-12-31T24:00:00");
        row("seek past any disk", "wav",
            "RF64" + QByteArray::fromHex("ffffffff") + "WAVEds64" +
                QByteArray::fromHex("1c000000 0000000000000000 0000000000000001 0000000000000000 00000000") + "fmt " +
                QByteArray::fromHex("10000000 0100 0100 401f0000 803e0000 0200 1000") + "data" +
                QByteArray::fromHex("ffffffff 1020 1020"));
    }
    void whatOnceBrokeStaysFixed()
    {
        QFETCH(QString, target);
        QFETCH(QByteArray, input);
        QTest::failOnWarning(QRegularExpression("."));
        const std::vector<FuzzTarget> targets = fuzzTargets();
        QCOMPARE(errorOf([&] { std::ranges::find(targets, target, &FuzzTarget::name)->use(input); }), "");
    }

    void damagedInputIsUsedOrRefused_data() { addSeedRows(1); }
    void damagedInputIsUsedOrRefused()
    {
        QFETCH(int, seed);
        for (const FuzzTarget& target : fuzzTargets()) {
            Random random(seed);
            const QByteArrayList inputs = target.seeds();
            for (const QByteArray& input : inputs)
                QCOMPARE(errorOf([&] { target.use(input); }), "");
            constexpr int rounds = 400;
            int refusals = 0;
            for (int round = 0; round < rounds; ++round) {
                const QByteArray input = mutated(inputs[round % inputs.size()], random);
                refusals += errorOf([&] { target.use(input); }).isEmpty() ? 0 : 1;
            }
            QVERIFY2(refusals < rounds, qPrintable(target.name));
        }
    }
};

REFRAIN_TEST(MutationTest)
#include "MutationTest.moc"
