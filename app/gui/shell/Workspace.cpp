#include "app/gui/shell/Workspace.h"

#include "core/pipeline/model/AnalysisStore.h"
#include "core/project/ProjectLock.h"
#include "core/project/SpeciesSets.h"
#include "core/text/Text.h"

#include <QApplication>
#include <QDir>
#include <QStandardPaths>
#include <QTimer>

#include <future>

namespace refrain {
namespace {

constexpr Index cacheBytes = Index(400) << 20;
constexpr auto openJob = "open project";

QString untitledFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/untitled";
}

QString newUntitledPath()
{
    makeFolder(untitledFolder());
    QString path;
    for (QDateTime time = QDateTime::currentDateTime();
         path.isEmpty() || QFile::exists(path) || QFile::exists(path + ".lock"); time = time.addSecs(1))
        path = untitledFolder() + time.toString("'/Untitled' yyyy-MM-dd HH.mm.ss'.refrain'");
    return path;
}

LockedProject lockProjectOrCopy(const QString& path, QStringList& problems)
{
    if (const QFileInfo file(path); !file.isFile() || file.size() == 0) // Locking would create a project.
        failOn(path, file.isFile() ? Tr::tr("is empty") : Tr::tr("does not exist"));
    try {
        return lockProject(path);
    } catch (const Unwritable& cause) {
        readProject(path); // If it is also damaged, that is the failure to report.
        LockedProject copy;
        if (!failureOf([&] { copy = lockCopyOfProject(path, newUntitledPath()); }).isEmpty())
            throw;
        problems << Tr::tr("%1. This is an untitled copy of it: use “Save as” to give it a place.").arg(cause.what());
        return copy;
    }
}

/// Returns whether both paths lead to one existing file. QFileInfo alone takes any two missing files as equal.
bool isSameFile(const QString& a, const QString& b)
{
    return QFile::exists(a) && QFileInfo(a) == QFileInfo(b);
}

bool isInUntitledFolder(const QString& path)
{
    return isSameFile(QFileInfo(path).path(), untitledFolder());
}

void afterDialogs(QObject* context, const std::function<void()>& action)
{
    constexpr int pauseMs = 50;
    if (QApplication::activeModalWidget())
        QTimer::singleShot(pauseMs, context, [context, action] { afterDialogs(context, action); });
    else
        action();
}

bool sameLabels(const ProjectState& a, const ProjectState& b)
{
    return a.labelSets == b.labelSets && a.labelLists == b.labelLists;
}

/// Results are shared between copies of the state, so one that was not replaced is still the same block.
bool sameResults(const ProjectState& a, const ProjectState& b)
{
    return std::equal(a.results.begin(), a.results.end(), b.results.begin(), b.results.end(),
                      [](const QByteArray& x, const QByteArray& y) { return x.isSharedWith(y); });
}

} // namespace

/// A state of the project with the values derived from it. Deriving them can be slow, so a worker may do it.
struct Workspace::Snapshot {
    ProjectState state;
    std::shared_ptr<const Analysis> analysis;
    Swatches swatches;
    std::shared_ptr<const ProjectDelta> delta; ///< The change from the previous state, if it can be undone.
    QStringList problems;

    Snapshot followedBy(const ProjectState& next, bool undoable) const
    {
        Snapshot after{next, analysis, swatches};
        const bool newResults = !sameResults(state, next);
        if (newResults) { // A damaged model must not keep people from their labels.
            after.analysis = nullptr;
            if (const QString failure =
                    failureOf([&] { after.analysis = loadAnalysis(next, &after.problems, analysis.get()); });
                !failure.isEmpty())
                after.problems << failure;
        }
        if (newResults || !sameLabels(state, next))
            after.swatches = Swatches(next, after.analysis.get());
        if (undoable)
            after.delta = std::make_shared<const ProjectDelta>(state, next);
        return after;
    }
};

struct Workspace::Saving {
    std::shared_future<Adoption> result;
    std::function<void()> onFailure;
};

Workspace::Workspace()
    : cache_(cacheBytes, Cache::defaultFolder()), history_(std::make_unique<History>(*this)), jobs_(cache_)
{
    cache_.onDamage = [this](const QString& message) {
        QMetaObject::invokeMethod(
            this, [this, message] { Q_EMIT problemsToShow({message}); }, Qt::QueuedConnection);
    };
    connect(&jobs_, &JobRunner::failed, this,
            [this](const QString& message) { Q_EMIT problemsToShow(message.split('\n')); });
}

Workspace::~Workspace()
{
    if (saving_)
        saving_->result.wait();
    if (project_)
        state_ = project_->state(); // That edit may have brought the first recording.
    discardIfUnused();
}

bool Workspace::isUntitled() const
{
    return !project_ || isInUntitledFolder(project_->path());
}

bool Workspace::holdsWork() const
{
    return !state_.recordings.empty() || !speciesNames(state_).isEmpty();
}

bool Workspace::attempt(const std::function<void()>& action)
{
    const QString failure = failureOf(action);
    if (!failure.isEmpty())
        Q_EMIT problemsToShow({failure});
    return failure.isEmpty();
}

void Workspace::openProject(const QString& path, const std::function<void()>& then)
{
    finishSaving(); // It may be the file that is being saved.
    if (isSameFile(path, projectPath())) {
        jobs_.cancel(openJob);
        return then ? then() : void();
    }
    jobs_.run(
        {openJob, Tr::tr("Opening")},
        [path](const Job&) {
            QStringList problems;
            LockedProject locked = lockProjectOrCopy(path, problems);
            Snapshot opened = Snapshot().followedBy(locked.state, false);
            opened.problems << problems;
            return std::make_shared<std::pair<LockedProject, Snapshot>>(std::move(locked), std::move(opened));
        },
        [this, path, then](const std::shared_ptr<std::pair<LockedProject, Snapshot>>& opened) {
            // A dialog's answer is about the project that it was opened on, and must not land in this one.
            afterDialogs(this, [this, path, then, opened] {
                attempt([&] {
                    const QString file = opened->first.path;
                    if (replaceProject(std::make_unique<Project>(std::move(opened->first)), std::move(opened->second)))
                        return then ? then() : void();
                    if (isInUntitledFolder(file) && !isSameFile(file, path)) // It is the copy of a read-only project.
                        QFile::remove(file);
                });
            });
        });
}

void Workspace::saveAs(const QString& path, const std::function<void()>& then)
{
    finishSaving();
    if (!project_)
        return;
    const auto goOnIn = [this](LockedProject copy) {
        const QString untitled = isUntitled() && projectPath() != copy.path ? projectPath() : QString();
        project_ = std::make_unique<Project>(std::move(copy));
        if (!untitled.isEmpty())
            QFile::remove(untitled);
        return [this] { Q_EMIT projectPathChanged(); };
    };
    startSaving(
        [&project = *project_, path, goOnIn] {
            return [goOnIn, copy = std::make_shared<LockedProject>(project.copyTo(path))] {
                return goOnIn(std::move(*copy));
            };
        },
        then, {});
}

bool Workspace::closeProject()
{
    return replaceProject(nullptr, {});
}

void Workspace::discardIfUnused()
{
    if (project_ && isUntitled() && !holdsWork()) {
        const QString path = project_->path();
        project_.reset();
        QFile::remove(path);
    }
}

bool Workspace::replaceProject(std::unique_ptr<Project> project, Snapshot snapshot)
{
    if (!mayStopJobs())
        return false;
    if (saving_) // A failure must still be told once the messages are cleared.
        if (const QString failure = failureOf([this] { saving_->result.get(); }); !failure.isEmpty())
            snapshot.problems << failure;
    finishSaving();
    jobs_.cancelAll();
    history_->clear();
    selectedLabels_.clear();
    discardIfUnused();
    project_ = std::move(project);
    state_ = std::move(snapshot.state);
    analysis_ = std::move(snapshot.analysis);
    swatches_ = std::move(snapshot.swatches);
    current_ = state_.recordings.empty() ? 0 : state_.recordings.front().id;
    for (const auto signal :
         {&Workspace::projectReplaced, &Workspace::projectPathChanged, &Workspace::recordingsChanged,
          &Workspace::currentRecordingChanged, &Workspace::labelsChanged, &Workspace::settingsChanged,
          &Workspace::analysisChanged, &Workspace::changed})
        (this->*signal)();
    Q_EMIT problemsToShow(snapshot.problems);
    return true;
}

void Workspace::startProjectIfNone()
{
    if (!project_) {
        project_ = std::make_unique<Project>(newUntitledPath());
        Q_EMIT projectPathChanged();
    }
}

Workspace::Snapshot Workspace::snapshot() const
{
    return {state_, analysis_, swatches_};
}

bool Workspace::edit(const QString& undoText, const std::function<void(Project&)>& edits)
{
    // `edits` may point into the state and into widgets, which a signal rebuilds, so no signal comes before it.
    const Announcement saved = adoptSaved();
    Announcement edited = [] {};
    const bool done = attempt([&] {
        startProjectIfNone();
        project_->edit([&] { edits(*project_); });
        edited = adopt(snapshot().followedBy(project_->state(), !undoText.isEmpty()), undoText);
    });
    attempt(saved);
    attempt(edited);
    return done;
}

void Workspace::editInBackground(const QString& undoText, std::function<void(Project&)> edits,
                                 const std::function<void()>& then, const std::function<void()>& onFailure)
{
    finishSaving();
    if (!attempt([this] { startProjectIfNone(); }))
        return;
    startSaving(
        [this, &project = *project_, before = snapshot(), edits = std::move(edits), undoText] {
            project.editFromWorker([&] { edits(project); });
            return [this, undoText, after = before.followedBy(project.state(), !undoText.isEmpty())] {
                return adopt(after, undoText);
            };
        },
        then, onFailure);
}

void Workspace::startSaving(std::function<Adoption()> write, const std::function<void()>& then,
                            const std::function<void()>& onFailure)
{
    // The write has a thread of its own, because a job may be cancelled or wait in a queue.
    const auto result = std::async(std::launch::async, std::move(write)).share();
    saving_ = std::make_unique<Saving>(Saving{result, onFailure});
    const quint64 number = ++saves_;
    jobs_.run(
        {QString("save %1").arg(number)}, [result](const Job&) { return failureOf([&] { result.get(); }).isEmpty(); },
        [this, then, number](bool succeeded) {
            if (number == saves_)
                finishSaving();
            if (succeeded && then)
                then();
        });
}

bool Workspace::finishSaving()
{
    bool succeeded = true;
    while (saving_) { // A receiver of its signals may start another.
        succeeded = succeeded && failureOf([this] { saving_->result.get(); }).isEmpty();
        attempt(adoptSaved());
    }
    return succeeded;
}

Workspace::Announcement Workspace::adoptSaved()
{
    Announcement announce = [] {};
    if (const std::unique_ptr<Saving> saving = std::move(saving_))
        if (!attempt([&] { announce = saving->result.get()(); }) && saving->onFailure)
            saving->onFailure();
    return announce;
}

Workspace::Announcement Workspace::adopt(Snapshot edited, const QString& undoText)
{
    const auto before = std::make_shared<const ProjectState>(std::exchange(state_, std::move(edited.state)));
    analysis_ = std::move(edited.analysis);
    swatches_ = std::move(edited.swatches);
    if (edited.delta && !edited.delta->empty())
        history_->record(undoText, std::move(edited.delta));
    const bool newCurrent = !currentRecording() && (current_ != 0 || !state_.recordings.empty());
    if (newCurrent)
        current_ = state_.recordings.empty() ? 0 : state_.recordings.front().id;
    return [this, before, newCurrent, problems = std::move(edited.problems)] {
        for (const auto& [happened, signal] :
             {std::pair(before->recordings != state_.recordings, &Workspace::recordingsChanged),
              {newCurrent, &Workspace::currentRecordingChanged},
              {!sameLabels(*before, state_), &Workspace::labelsChanged},
              {before->settings != state_.settings, &Workspace::settingsChanged},
              {!sameResults(*before, state_), &Workspace::analysisChanged},
              {true, &Workspace::changed}})
            if (happened)
                (this->*signal)();
        if (!problems.isEmpty())
            Q_EMIT problemsToShow(problems);
    };
}

void Workspace::setCurrentRecording(Id id)
{
    if (id == current_ || !state_.recording(id))
        return;
    current_ = id;
    Q_EMIT currentRecordingChanged();
    Q_EMIT changed();
}

void Workspace::selectLabels(std::vector<LabelRef> labels)
{
    if (std::exchange(selectedLabels_, std::move(labels)) != selectedLabels_)
        Q_EMIT labelSelectionChanged();
}

void Workspace::setProfile(std::shared_ptr<const RecordingProfile> profile)
{
    if (const auto before = std::exchange(profile_, std::move(profile)); before != profile_)
        Q_EMIT profileChanged();
}

void Workspace::reveal(Id recording, TimeRange stretch)
{
    setCurrentRecording(recording);
    if (recording == current_)
        Q_EMIT revealed(stretch);
}

} // namespace refrain
