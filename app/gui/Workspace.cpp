#include "app/gui/Workspace.h"

#include "core/base/Error.h"
#include "core/pipeline/AnalysisStore.h"
#include "core/project/ProjectDelta.h"
#include "core/project/SpeciesSets.h"
#include "core/text/Text.h"

#include <QStandardPaths>

namespace refrain {
namespace {

constexpr Index cacheBytes = Index(400) << 20;

QString untitledFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/untitled";
}

QString newUntitledPath()
{
    makeFolder(untitledFolder());
    QString path;
    for (QDateTime time = QDateTime::currentDateTime(); path.isEmpty() || QFile::exists(path); time = time.addSecs(1))
        path = untitledFolder() + time.toString("'/Untitled' yyyy-MM-dd HH.mm.ss'.refrain'");
    return path;
}

/// Results are shared between copies of the state, so one that was not replaced is still the same block.
bool sameResults(const ProjectState& a, const ProjectState& b)
{
    return std::equal(a.results.begin(), a.results.end(), b.results.begin(), b.results.end(),
                      [](const QByteArray& x, const QByteArray& y) { return x.isSharedWith(y); });
}

class EditCommand : public QUndoCommand {
public:
    EditCommand(Workspace& workspace, const QString& text, ProjectDelta delta)
        : QUndoCommand(QString(text).simplified().replace('&', "&&")), workspace_(workspace), delta_(std::move(delta))
    {
    }

    void undo() override { apply(&ProjectDelta::undo); }
    void redo() override
    {
        if (std::exchange(pushed_, true)) // QUndoStack redoes what it is given, but the edit has been made.
            apply(&ProjectDelta::redo);
    }

private:
    void apply(void (ProjectDelta::*direction)(Project&) const)
    {
        // After a failure, such as a full disk, the history no longer matches the project.
        if (!workspace_.edit({}, [&](Project& project) { (delta_.*direction)(project); }))
            QMetaObject::invokeMethod(&workspace_.undoStack(), &QUndoStack::clear, Qt::QueuedConnection);
    }

    Workspace& workspace_;
    ProjectDelta delta_;
    bool pushed_ = false;
};

} // namespace

Workspace::Workspace() : cache_(cacheBytes, Cache::standardFolder()), jobs_(cache_)
{
    undoStack_.setUndoLimit(1000);
    connect(&jobs_, &JobRunner::failed, this,
            [this](const QString& message) { Q_EMIT problemsToShow(message.split('\n')); });
}

Workspace::~Workspace()
{
    discardIfUnused();
}

bool Workspace::isUntitled() const
{
    return !project_ || QFileInfo(QFileInfo(project_->path()).path()) == QFileInfo(untitledFolder());
}

bool Workspace::attempt(const std::function<void()>& action)
{
    try {
        action();
        return true;
    } catch (const Error& error) {
        Q_EMIT problemsToShow({error.what()});
        return false;
    }
}

bool Workspace::openProject(const QString& path)
{
    if (project_ && QFileInfo(path) == QFileInfo(project_->path()))
        return true;
    return attempt([&] {
        if (!QFileInfo(path).isFile())
            failOn(path, Tr::tr("does not exist"));
        auto project = std::make_unique<Project>(path);
        try {
            project->state().parameters();
            loadAnalysis(project->state());
        } catch (const Error& error) {
            failOn(path, error.what());
        }
        replaceProject(std::move(project));
    });
}

bool Workspace::saveAs(const QString& path)
{
    const QString untitled = isUntitled() ? projectPath() : QString();
    if (!project_ || !attempt([&] { project_->moveTo(path); }))
        return false;
    if (!untitled.isEmpty() && QFileInfo(untitled) != QFileInfo(path))
        QFile::remove(untitled);
    Q_EMIT projectPathChanged();
    return true;
}

void Workspace::closeProject()
{
    replaceProject(nullptr);
}

void Workspace::discardIfUnused()
{
    if (project_ && isUntitled() && state_.recordings.empty() && speciesNames(state_).isEmpty()) {
        const QString path = project_->path();
        project_.reset();
        QFile::remove(path);
    }
}

void Workspace::replaceProject(std::unique_ptr<Project> project)
{
    jobs_.cancelAll();
    undoStack_.clear();
    selectedLabels_.clear();
    discardIfUnused();
    project_ = std::move(project);
    state_ = project_ ? project_->state() : ProjectState();
    analysis_ = loadAnalysis(state_);
    swatches_ = Swatches(state_, analysis_.get());
    current_ = state_.recordings.empty() ? 0 : state_.recordings.front().id;
    for (const auto signal :
         {&Workspace::projectReplaced, &Workspace::projectPathChanged, &Workspace::recordingsChanged,
          &Workspace::currentRecordingChanged, &Workspace::labelsChanged, &Workspace::settingsChanged,
          &Workspace::analysisChanged, &Workspace::changed})
        (this->*signal)();
}

bool Workspace::edit(const QString& undoText, const std::function<void(Project&)>& edits)
{
    return attempt([&] {
        if (!project_) {
            project_ = std::make_unique<Project>(newUntitledPath());
            Q_EMIT projectPathChanged();
        }
        project_->edit([&] { edits(*project_); });
        const ProjectState before = std::exchange(state_, project_->state());
        if (!undoText.isEmpty())
            if (ProjectDelta delta(before, state_); !delta.empty())
                undoStack_.push(new EditCommand(*this, undoText, std::move(delta)));
        announce(before);
    });
}

void Workspace::announce(const ProjectState& before)
{
    const bool newRecordings = before.recordings != state_.recordings;
    const bool newCurrent = !currentRecording() && (current_ != 0 || !state_.recordings.empty());
    const bool newLabels = before.labelSets != state_.labelSets || before.labelLists != state_.labelLists;
    const bool newSettings = before.settings != state_.settings;
    const bool newAnalysis = !sameResults(before, state_);
    if (newCurrent)
        current_ = state_.recordings.empty() ? 0 : state_.recordings.front().id;
    if (newAnalysis)
        analysis_ = loadAnalysis(state_);
    if (newLabels || newAnalysis)
        swatches_ = Swatches(state_, analysis_.get());
    for (const auto& [happened, signal] : {std::pair(newRecordings, &Workspace::recordingsChanged),
                                           {newCurrent, &Workspace::currentRecordingChanged},
                                           {newLabels, &Workspace::labelsChanged},
                                           {newSettings, &Workspace::settingsChanged},
                                           {newAnalysis, &Workspace::analysisChanged},
                                           {true, &Workspace::changed}})
        if (happened)
            (this->*signal)();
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
