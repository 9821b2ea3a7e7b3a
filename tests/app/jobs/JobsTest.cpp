#include "app/gui/shell/JobRunner.h"
#include "core/base/Random.h"
#include "core/project/Project.h"
#include "core/text/Text.h"
#include "tests/support/Faults.h"
#include "tests/support/Support.h"

#include <QDir>

#include <future>
#include <numeric>

using namespace refrain;
using namespace refrain::test;

/// Jobs, the cache and a project's edits across threads. The tsan preset runs this class.
class JobsTest : public QObject {
    Q_OBJECT

    static std::vector<int> valueFor(int key)
    {
        std::vector<int> value(100 + key * 500);
        std::iota(value.begin(), value.end(), key);
        return value;
    }

    /// By way of memory or disk where it can, as the stages do.
    static std::vector<int> throughCache(Cache& cache, int key)
    {
        const QByteArray name = QByteArray::number(key);
        if (const auto known = cache.find<std::vector<int>>(name))
            return *known;
        std::vector<int> value = cache.load<std::vector<int>>(name).value_or(valueFor(key));
        cache.save(name, value);
        cache.keep(name, std::make_shared<const std::vector<int>>(value), 10);
        return value;
    }

private Q_SLOTS:
    void onlyTheNewestJobOfAKeyIsHeardFrom_data() { addSeedRows(3); }
    void onlyTheNewestJobOfAKeyIsHeardFrom()
    {
        QFETCH(int, seed);
        Random random(seed);
        const QTemporaryDir folder;
        Cache cache(30, folder.path());
        std::atomic<int> damage = 0;
        cache.onDamage = [&](const QString&) { ++damage; };
        std::map<QString, int> awaited;
        int results = 0, failures = 0, strays = 0;
        const auto hear = [&](const QString& key, int number) { strays += awaited[key] == number ? 0 : 1; };
        JobRunner jobs(cache);
        for (int number = 1; number <= 400; ++number) {
            const QString key = QString::number(random.below(6));
            const int item = static_cast<int>(random.below(8));
            const auto work = [=](const Job& job) {
                job.context.onStep("step");
                job.context.task.progress(0.5);
                job.post([=] { hear(key, number); });
                if (item == 0)
                    fail("on purpose");
                return throughCache(job.context.cache, item);
            };
            const auto failed = [&, key, number](const QString& message) {
                hear(key, number);
                awaited[key] = 0;
                failures += message == "on purpose" ? 1 : 0;
            };
            awaited[key] = number;
            jobs.run({key, number % 2 ? "title" : "", failed}, work,
                     [&, key, number, item](const std::vector<int>& value) {
                         hear(key, number);
                         awaited[key] = 0;
                         results += 1;
                         strays += value == valueFor(item) ? 0 : 1;
                     });
            if (const Index next = random.below(10); next == 0) {
                jobs.cancel(key);
                awaited[key] = 0;
            } else if (next == 1) {
                QVERIFY(QTest::qWaitFor([&] { return !jobs.isRunning(key); }, 100'000));
            } else if (next < 6) {
                QCoreApplication::processEvents();
            }
        }
        QVERIFY(QTest::qWaitFor([&] { return jobs.isIdle(); }, 100'000));
        QVERIFY(std::ranges::all_of(awaited, [](const auto& job) { return job.second == 0; }));
        QCOMPARE(strays, 0);
        QCOMPARE(damage.load(), 0);
        QVERIFY(results > 20 && failures > 0);
    }

    void anExclusiveJobWaitsForTheCancelledOneBeforeIt()
    {
        Cache cache(0, {});
        std::atomic<bool> begun = false, released = false, stopped = false;
        std::optional<bool> sawStopped;
        JobRunner jobs(cache);
        const JobRunner::Options options{.key = "write", .title = "title", .exclusive = true};
        const auto slowToStop = [&](const Job&) {
            for (begun = true; !released;)
                std::this_thread::yield();
            return stopped = true;
        };
        jobs.run(options, slowToStop, [](bool) {});
        QTRY_VERIFY_WITH_TIMEOUT(begun, 100'000);
        jobs.cancel("write");
        jobs.run(
            options, [&](const Job&) { return stopped.load(); }, [&](bool seen) { sawStopped = seen; });
        jobs.run(
            {"later", "title"}, [](const Job&) { return true; }, [&](bool) { released = true; });
        QTRY_VERIFY_WITH_TIMEOUT(jobs.isIdle(), 100'000);
        QCOMPARE(sawStopped, true);
    }

    void goingAwayStopsRunningJobs()
    {
        Cache cache(0, {});
        std::atomic<int> running = 0;
        {
            JobRunner jobs(cache);
            const auto work = [&](const Job& job) {
                for (++running; !job.context.task.cancelled(); std::this_thread::yield())
                    job.context.onStep("step");
                return --running;
            };
            for (int i = 0; i < 12; ++i) // More than can run at once.
                jobs.run({QString::number(i), "title"}, work, [](int) { QFAIL("A cancelled job was heard from"); });
            while (running == 0)
                std::this_thread::yield();
        }
        QCOMPARE(running.load(), 0);
        QCoreApplication::processEvents();
    }

    void aFullDiskLeavesNothingInTheCache()
    {
        SKIP_WITHOUT_FAULTS();
        const QTemporaryDir folder;
        Cache cache(0, folder.path());
        QVERIFY((FullDisk(1000), throughCache(cache, 7)) == valueFor(7));
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    void aProjectIsEditedByOneThreadAfterAnother()
    {
        const QTemporaryDir folder;
        Project project(std::async(std::launch::async, lockProject, folder.filePath("p.refrain")).get());
        const auto count = [&] { project.setSetting("count", project.state().settings["count"].toInt() + 1); };
        for (int round = 0; round < 10; ++round) {
            const ProjectState shown = project.state();
            auto worker = std::async(std::launch::async, [&] { project.editFromWorker(count); });
            QCOMPARE(shown.settings["count"].toInt(), 2 * round);
            QVERIFY(project.path().endsWith("p.refrain"));
            worker.get();
            count();
        }
        QCOMPARE(readProject(project.path()).settings["count"].toInt(), 20);
    }
};

REFRAIN_TEST(JobsTest)
#include "JobsTest.moc"
