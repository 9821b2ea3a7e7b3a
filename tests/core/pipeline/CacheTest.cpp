#include "core/pipeline/common/Cache.h"
#include "core/audio/WavWriter.h"
#include "core/pipeline/analysis/Analyse.h"
#include "core/pipeline/labels/Import.h"
#include "core/pipeline/model/Analysis.h"
#include "core/text/Text.h"
#include "tests/support/Support.h"

#include <QDir>

using namespace refrain;
using namespace refrain::test;

class CacheTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theLeastRecentlyUsedEntryMakesRoom()
    {
        Cache cache(100, {});
        cache.keep("a", std::make_shared<int>(1), 40);
        cache.keep("b", std::make_shared<int>(2), 40);
        QCOMPARE(*cache.find<int>("a"), 1);
        cache.keep("c", std::make_shared<int>(3), 40);
        QVERIFY(cache.find<int>("a") && !cache.find<int>("b") && cache.find<int>("c"));
    }

    void theCacheNeverChangesAResult()
    {
        const QTemporaryDir folder;
        const QString audio = folder.filePath("noise.wav");
        const auto record = [&](int seconds) { writeWav(audio, randomMatrix(seconds, 8000, seconds).values(), 8000); };
        Parameters parameters("bergamaschi2018");
        const auto run = [&](const QString& cacheFolder) {
            Cache cache(0, cacheFolder);
            return analyse(importRecordings({audio}).recordings, parameters, {cache});
        };
        const QDir entries(folder.filePath("cache"));
        const auto check = [&](bool fromCache) {
            const AnalysisRun cached = run(entries.path());
            QCOMPARE(cached.seconds["vocabulary"] == 0, fromCache);
            QVERIFY(toBytes(cached.analysis) == toBytes(run({}).analysis));
        };
        record(12);
        check(false);
        parameters.set("topics", 4);
        parameters.set("document_s", 0.25);
        check(true);
        const QString entry = entries.entryInfoList(QDir::Files).constFirst().filePath();
        writeFile(entry, readFile(entry).replace(500, 4, "oops"));
        check(false);
        record(13);
        check(false);
    }
};

REFRAIN_TEST(CacheTest)
#include "CacheTest.moc"
