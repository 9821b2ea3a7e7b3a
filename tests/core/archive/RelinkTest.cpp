#include "core/pipeline/labels/Relink.h"

#include "core/audio/WavWriter.h"
#include "core/pipeline/common/Cache.h"
#include "core/text/Text.h"
#include "tests/support/Support.h"

#include <QTemporaryDir>

using namespace refrain;
using namespace refrain::test;

class RelinkTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> folder_;

    QString record(const QString& name, int seed)
    {
        makeFolder(QFileInfo(folder_->filePath(name)).path());
        writeWav(folder_->filePath(name), randomMatrix(1, 8000, seed).values(), 8000);
        return folder_->filePath(name);
    }
    Recording lost(Id id, const QString& path, int seed) { return {id, path, AudioFile(record("x.wav", seed)).info()}; }
    Relinks search(const std::vector<Recording>& missing, const std::vector<Recording>& all = {})
    {
        return findMovedRecordings(missing, folder_->filePath("disk"), {}, all);
    }

private Q_SLOTS:
    void init() { folder_ = std::make_unique<QTemporaryDir>(); }

    void anotherRecordersFileOfTheSameNameAndLengthIsNotTaken()
    {
        record("disk/north/0600.wav", 2);
        const Recording north = lost(1, "/gone/north/0600.wav", 1);
        VERIFY_CONTAINS(search({north}).problems.join(' '), "holds other sound");
        const QString right = record("disk/elsewhere/0600.wav", 1);
        QCOMPARE(search({north}).found.at(0).path, right);
    }

    void aRenamedFileIsFoundUnlessTheProjectHasIt()
    {
        const QString renamed = record("disk/dawn.wav", 1);
        const Recording missing = lost(1, "/gone/0600.wav", 1);
        QCOMPARE(search({missing}).found.at(0).path, renamed);
        QVERIFY(search({missing}, {lost(2, renamed, 1)}).found.empty());
    }

    void withoutAFingerprintToCompareNameAndLengthDecide()
    {
        record("disk/0600.wav", 2);
        const Relinks converted = search({lost(1, "/gone/0600.mp3", 1)});
        QCOMPARE(converted.found.size(), 1);
        VERIFY_CONTAINS(converted.notes.join(' '), "not an exact copy");
        Recording old = lost(1, "/gone/0600.wav", 1);
        old.info.fingerprint = 0;
        QVERIFY(search({old}).found.at(0).info.fingerprint != 0);
    }

    void aCacheKeyDependsOnTheSoundThatIsExpected()
    {
        const QString path = record("a.wav", 1);
        QVERIFY(Cache::fileKey(lost(1, path, 1).sound()) != Cache::fileKey(lost(1, path, 2).sound()));
    }
};

REFRAIN_TEST(RelinkTest)
#include "RelinkTest.moc"
