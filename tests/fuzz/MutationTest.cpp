#include "core/base/Random.h"
#include "tests/fuzz/Targets.h"
#include "tests/support/Support.h"

using namespace refrain;
using namespace refrain::test;

/// A short, seeded run of the fuzz targets without libFuzzer, and the inputs with which libFuzzer broke them.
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
