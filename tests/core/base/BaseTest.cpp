#include "core/base/Parallel.h"
#include "core/base/Random.h"
#include "core/base/Serialise.h"
#include "core/base/TimeGrid.h"
#include "tests/support/Support.h"

using namespace refrain;
using namespace refrain::test;

class BaseTest : public QObject {
    Q_OBJECT

    struct Stored {
        Matrix matrix;
        std::vector<std::string> names;
        TimeGrid grid;
        void serialise(auto& a) { a(matrix, names, grid); }
        bool operator==(const Stored&) const = default;
    };

private Q_SLOTS:
    void serialisingRoundTripsAndRefusesEveryTruncation()
    {
        const Stored stored{randomMatrix(3, 2, 1), {"moan", ""}, {-0.5, 2}};
        const std::string bytes = toBytes(stored);
        QVERIFY(fromBytes<Stored>(bytes) == stored);
        for (std::size_t size = 0; size < bytes.size(); ++size)
            QVERIFY(errorOf([&] { fromBytes<Stored>(bytes.substr(0, size)); }).contains("damaged"));
        QVERIFY(errorOf([&] { fromBytes<Stored>(std::string(64, '\x7f')); }).contains("damaged"));
    }

    void centredFramesSurroundTheirSample()
    {
        const TimeGrid frames = TimeGrid::centred(0.016);
        QCOMPARE(frames.centre(10), 0.16);
        QCOMPARE(frames.cellAt(0.153), 10);
        QCOMPARE(frames.grouped(32).cellAt(frames.centre(32)), 1);
        QCOMPARE(frames.grouped(32).cellAt(frames.centre(31)), 0);
    }

    void partsReportTheirShareOfProgress()
    {
        double seen = 0;
        const Task task([&](double fraction) { seen = fraction; });
        task.part(0.5, 1).part(0, 0.5).progress(0.5);
        QCOMPARE(seen, 0.625);
        task.part(0.9, 1).silent().progress(1);
        QCOMPARE(seen, 0.625);
    }

    void cancellingStopsAParallelLoop()
    {
        const Task task;
        std::atomic<int> calls = 0;
        QVERIFY_THROWS_EXCEPTION(Cancelled, parallelFor(10000, task, [&](Index) {
                                     ++calls;
                                     task.cancel();
                                 }));
        QVERIFY(calls < 1000);
    }

    void evenSampleTakesOneFromEachStretch()
    {
        const std::vector<Index> chosen = Random(4).stratifiedSample(1000, 10);
        QCOMPARE(std::ssize(chosen), 10);
        for (Index i = 0; i < 10; ++i)
            QCOMPARE(chosen[i] / 100, i);
        QCOMPARE(Random(4).stratifiedSample(3, 10), (std::vector<Index>{0, 1, 2}));
    }
};

REFRAIN_TEST(BaseTest)
#include "BaseTest.moc"
