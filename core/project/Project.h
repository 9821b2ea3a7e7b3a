#pragma once

#include "core/base/Error.h"
#include "core/project/ProjectState.h"

#include <functional>

namespace refrain {

class Database;
class ProjectLock;

/// Reads a project, on any thread, even while another program has it open.
ProjectState readProject(const QString& path);

/// A project that has been read, and that no other program can edit. It may be handed to another thread.
struct LockedProject {
    QString path;
    std::shared_ptr<ProjectLock> lock;
    ProjectState state;
};
/// Locks and reads a project, or creates it, on any thread. A file of an older format is brought up to date.
LockedProject lockProject(const QString& path);
/// Does the same for a new copy of a project, which need not be writable itself.
LockedProject lockCopyOfProject(const QString& original, const QString& path);

/// One step of editing a list of labels.
struct LabelChange {
    Id set = 0;
    Id recording = 0;
    Labels removed; ///< Found by id.
    Labels added;   ///< Those whose id is 0 are given one.
};

/// A project file, open for editing by this program alone, on one thread. Each edit is on disk when its call
/// returns; one that fails is an Error and changes nothing.
class Project {
public:
    /// Opens the file, or creates it.
    explicit Project(const QString& path) : Project(lockProject(path)) {}
    explicit Project(LockedProject locked);
    ~Project();

    const QString& path() const { return path_; }
    const ProjectState& state() const { return state_; }

    /// Makes the edits inside one step, kept or lost together. Calls may nest.
    void edit(const std::function<void()>& edits);
    /// Does the same on another thread than the project's own, which may only ask for path() until this returns.
    void editFromWorker(const std::function<void()>& edits);

    // Each adds the item if its id is 0, and otherwise puts it in that id's place. Returns the id.
    Id put(Recording recording);
    Id put(LabelSet set);
    /// Returns the id of the set of this kind, and makes it if there is none.
    Id ensureSet(SetKind kind);

    // These also remove the item's labels.
    void removeRecording(Id id);
    void removeLabelSet(Id id);

    /// Removes and adds labels. The found units cannot be changed directly: see LabelEdits.h.
    void changeLabels(LabelChange& change);

    void setParameters(const Parameters& parameters);
    // An undefined value removes the setting, and empty data removes the result.
    void setSetting(const QString& name, const QJsonValue& value);
    void setResult(const QString& name, const QByteArray& data);

    /// Writes the whole project to a file, replacing it, even if its own file or disk has gone. It may run on any
    /// thread, between edits. Make a Project of the result to go on in that file.
    LockedProject copyTo(const QString& path) const;

private:
    QString path_;
    std::shared_ptr<ProjectLock> lock_;
    std::unique_ptr<Database> database_;
    ProjectState state_;
    QMap<QString, Id> lastIds_; ///< Ids by table. A copy must not reuse what an undo may bring back.
    bool editing_ = false;
};

} // namespace refrain
