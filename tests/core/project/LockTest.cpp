#include "core/project/Database.h"
#include "core/project/Project.h"
#include "core/project/ProjectLock.h"
#include "core/text/Text.h"
#include "tests/support/Support.h"

using namespace refrain;
using namespace refrain::test;

class LockTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> folder_;

    QString path() const { return folder_->filePath("p.refrain"); }
    QString lockPath() const { return path() + ".lock"; }

    void setAge(std::chrono::seconds age) const
    {
        QFile lock(lockPath());
        QVERIFY(lock.open(QFile::ReadWrite));
        QVERIFY(lock.setFileTime(QDateTime::currentDateTime().addSecs(-age.count()), QFile::FileModificationTime));
    }

    /// Writes what QLockFile does: the process, the program, the host and the machine's id.
    void lockFromElsewhere() const { writeFile(lockPath(), "4242\nrefrain\nfield-laptop\n0123456789abcdef\n\n"); }

private Q_SLOTS:
    void init() { folder_ = std::make_unique<QTemporaryDir>(); }

    void aLockFromAnotherComputerIsNamedAndExpires()
    {
        lockFromElsewhere();
        setAge(ProjectLock::expiry / 2);
        const QString refusal = errorOf([&] { Project project(path()); });
        VERIFY_CONTAINS(refusal, "“field-laptop”");
        VERIFY_CONTAINS(refusal, QDir::toNativeSeparators(lockPath()));

        setAge(2 * ProjectLock::expiry);
        QCOMPARE(errorOf([&] { Project project(path()); }), "");
    }

    void aLockThatIsHeldHereNeverExpires()
    {
        const Project project(path());
        setAge(2 * ProjectLock::expiry);
        VERIFY_CONTAINS(errorOf([&] { Project other(path()); }), "another Refrain window");
    }

    void aHolderRenewsItsLock()
    {
        const ProjectLock lock(path(), std::chrono::milliseconds(10));
        setAge(2 * ProjectLock::expiry);
        QTRY_VERIFY(QFileInfo(lockPath()).lastModified().secsTo(QDateTime::currentDateTime()) < 60);
    }

    void aProjectThatWasTakenOverRefusesEdits()
    {
        Project project(path());
        lockFromElsewhere();
        VERIFY_CONTAINS(errorOf([&] { project.edit([&] { project.setSetting("a", 1); }); }),
                        "opened by another program");
        QVERIFY(readProject(path()).settings.isEmpty());
    }

    void aCommitAlsoSyncsTheFolder()
    {
        constexpr int extra = 3;
        QCOMPARE(Database(path(), Database::Write).scalar("PRAGMA synchronous").toInt(), extra);
    }
};

REFRAIN_TEST(LockTest)
#include "LockTest.moc"
