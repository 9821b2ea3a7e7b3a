#pragma once

#include "app/gui/shell/History.h"
#include "app/gui/shell/JobRunner.h"
#include "core/project/Project.h"
#include "core/scene/timeline/Scene.h"

#include <QUndoStack>

namespace refrain {

/// The open project and what the user is looking at. Controllers change it through edit() and learn of each
/// other's changes through its signals.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace();
    ~Workspace() override;

    JobRunner& jobs() { return jobs_; }
    Cache& cache() { return cache_; }
    const ProjectState& state() const { return state_; }
    /// Returns null before the first analysis.
    const std::shared_ptr<const Analysis>& analysis() const { return analysis_; }
    const Swatches& swatches() const { return swatches_; }
    /// Returns null in an empty project.
    const Recording* currentRecording() const { return state_.recording(current_); }
    /// Returns what a scene of the current recording is made from. There must be a current recording.
    SceneSource sceneSource() const { return {state_, analysis_, swatches_, *currentRecording(), profile_}; }
    /// Returns the matrix profile that the timeline shows, or null.
    const std::shared_ptr<const RecordingProfile>& profile() const { return profile_; }
    void setProfile(std::shared_ptr<const RecordingProfile> profile);

    /// Returns the project's file. It is empty until the first edit, which starts an untitled project.
    QString projectPath() const { return project_ ? project_->path() : QString(); }
    bool isUntitled() const;
    /// Returns whether the project has a recording or a species model. An untitled one without either is not kept.
    bool holdsWork() const;
    /// Opens a project in the background, and calls `then` once it has replaced the open one. A failure is reported
    /// and changes nothing. A project that cannot be written is opened as an untitled copy.
    void openProject(const QString& path, const std::function<void()>& then = {});
    /// Moves on to a copy of the project, which is written in the background, and then calls `then`.
    void saveAs(const QString& path, const std::function<void()>& then = {});
    /// Leaves the workspace empty. Returns false if the user chose to let the running jobs go on.
    bool closeProject();
    /// Is asked before the project is replaced or closed, which cancels every job. False keeps the project open.
    std::function<bool()> mayStopJobs = [] { return true; };

    /// Runs the edits as one step on disk, then signals what they changed. A failure is reported and changes
    /// nothing. `undoText` follows the word Undo; only a change of how things are shown may leave it empty.
    bool edit(const QString& undoText, const std::function<void(Project&)>& edits);
    /// Runs edit() in a worker, for an edit that may change more than `mostLabelsAtOnce`. `edits` reads only what it
    /// has captured and the project. `then` follows a success from the event loop, when later edits may have been made.
    void editInBackground(const QString& undoText, std::function<void(Project&)> edits,
                          const std::function<void()>& then = {}, const std::function<void()>& onFailure = {});
    static constexpr Index mostLabelsAtOnce = 5000;
    bool isSaving() const { return saving_ != nullptr; }
    /// Waits for the edit or the Save as in the background, signals it, and returns false if it failed. Every other
    /// edit waits too, which keeps their order.
    bool finishSaving();
    History& undoStack() { return *history_; }

    /// Returns the selection that the timeline, tables and galleries share. It may name labels that have since gone.
    const std::vector<LabelRef>& selectedLabels() const { return selectedLabels_; }
    void selectLabels(std::vector<LabelRef> labels);
    void setCurrentRecording(Id id);
    /// Goes to a stretch of a recording and selects it.
    void reveal(Id recording, TimeRange stretch);

Q_SIGNALS:
    /// Another project, or none, has replaced the last. The signals below follow it.
    void projectReplaced();
    void projectPathChanged();
    void recordingsChanged();
    void currentRecordingChanged();
    void labelsChanged();
    void settingsChanged();
    void analysisChanged();
    /// Is emitted once after any of the signals above.
    void changed();

    void profileChanged();
    void labelSelectionChanged();
    void revealed(refrain::TimeRange stretch);
    /// Gives a point of the learning curve while an analysis runs.
    void perplexityMeasured(refrain::PerplexityPoint point);
    /// Emit this to have the project analysed.
    void analysisRequested();
    /// Emit this to have a stretch played.
    void playRequested(refrain::Id recording, refrain::TimeRange stretch);
    /// Emit these to tell the user something.
    void notesToShow(const QStringList& messages);
    void problemsToShow(const QStringList& messages);

private:
    struct Snapshot;
    struct Saving;
    /// Signals an edit that has been adopted, and until then keeps the state before it alive.
    using Announcement = std::function<void()>;
    using Adoption = std::function<Announcement()>;
    bool attempt(const std::function<void()>& action);
    void startProjectIfNone();
    /// `write` runs in a worker, and returns the step that adopts its result.
    void startSaving(std::function<Adoption()> write, const std::function<void()>& then,
                     const std::function<void()>& onFailure);
    bool replaceProject(std::unique_ptr<Project> project, Snapshot snapshot);
    void discardIfUnused();
    Snapshot snapshot() const;
    Announcement adopt(Snapshot edited, const QString& undoText);
    Announcement adoptSaved();

    Cache cache_;
    std::unique_ptr<Project> project_;
    ProjectState state_;
    std::shared_ptr<const Analysis> analysis_;
    std::shared_ptr<const RecordingProfile> profile_;
    Swatches swatches_;
    Id current_ = 0;
    std::vector<LabelRef> selectedLabels_;
    std::unique_ptr<History> history_;
    std::unique_ptr<Saving> saving_;
    quint64 saves_ = 0;
    JobRunner jobs_; // Last, so that workers stop before the cache goes.
};

} // namespace refrain
