#include "core/project/Project.h"

#include "core/project/Corrections.h"
#include "core/project/ProjectFile.h"
#include "core/project/ProjectLock.h"
#include "core/text/Text.h"

#include <QDir>
#include <QScopeGuard>
#include <QScopedValueRollback>

namespace refrain {
namespace {

void deleteRows(Database& database, const Labels& labels)
{
    for (const ProjectLabel& label : labels)
        database.run(QStringLiteral("DELETE FROM labels WHERE id = ?"), {label.id});
}

template <class Item>
void putInOrder(std::vector<Item>& items, const Item& item)
{
    const auto position =
        std::partition_point(items.begin(), items.end(), [&](const Item& i) { return i.id < item.id; });
    if (position != items.end() && position->id == item.id)
        *position = item;
    else
        items.insert(position, item);
}

projectfile::Contents readContents(const QString& path)
{
    QFile file;
    openForReading(file, path); // SQLite would create a missing file.
    file.close();
    Database database(path, Database::Read);
    return projectfile::read(database);
}

} // namespace

ProjectState readProject(const QString& path)
{
    return readContents(path).state;
}

LockedProject lockProject(const QString& path)
{
    LockedProject locked{QFileInfo(path).absoluteFilePath(), std::make_shared<ProjectLock>(path)};
    projectfile::Contents contents;
    {
        Database database(locked.path, Database::Write);
        if (database.scalar("PRAGMA page_count").toInt() == 0)
            projectfile::createTables(database);
        contents = projectfile::read(database);
        // Reading skips the free pages, and an edit that trusted a damaged list of them would spread the damage.
        if (database.scalar("PRAGMA quick_check(1)").toString() != "ok")
            database.failAsDamaged();
    }
    if (contents.wasUpgraded)
        projectfile::writeWhole(contents.state, contents.lastIds, locked.path);
    locked.state = std::move(contents.state);
    return locked;
}

LockedProject lockCopyOfProject(const QString& original, const QString& path)
{
    const auto lock = std::make_shared<ProjectLock>(path);
    projectfile::Contents contents = readContents(original);
    projectfile::writeWhole(contents.state, contents.lastIds, path);
    return {path, lock, std::move(contents.state)};
}

Project::Project(LockedProject locked)
    : path_(std::move(locked.path)), lock_(std::move(locked.lock)),
      database_(std::make_unique<Database>(path_, Database::Write)), state_(std::move(locked.state)),
      lastIds_(projectfile::lastIds(*database_))
{
}

Project::~Project() = default;

void Project::edit(const std::function<void()>& edits)
{
    if (editing_)
        return edits();
    const QScopedValueRollback inside(editing_, true);
    lock_->requireHeld();
    ProjectState before = state_;
    try {
        database_->run("BEGIN IMMEDIATE");
        edits();
        if (!projectfile::ownersExist(state_)) // The project would not open again.
            fail(Tr::tr("These labels belong to a recording or a set that is no longer in the project."));
        lastIds_ = projectfile::lastIds(*database_);
        database_->run("COMMIT");
    } catch (...) {
        database_->rollBack();
        state_ = std::move(before);
        throw;
    }
}

void Project::editFromWorker(const std::function<void()>& edits)
{
    if (!QFile::exists(path_)) // SQLite would create it anew.
        failOn(path_, Tr::tr("has been moved or removed. Use “Save as” to keep the project"));
    // A connection serves only the thread that made it.
    std::unique_ptr<Database> own = std::exchange(database_, std::make_unique<Database>(path_, Database::Write));
    const QScopeGuard restore([&] { database_ = std::move(own); });
    edit(edits);
}

Id Project::put(Recording recording)
{
    projectfile::write(*database_, recording, path_);
    putInOrder(state_.recordings, recording);
    return recording.id;
}

Id Project::put(LabelSet set)
{
    const bool isNew = !state_.labelSet(set.id);
    projectfile::write(*database_, set);
    putInOrder(state_.labelSets, set);
    if (isNew && shapesFoundUnits(set.kind)) // An undo brings a set back after its labels.
        updateFoundUnits(state_);
    return set.id;
}

Id Project::ensureSet(SetKind kind)
{
    const LabelSet* known = state_.labelSet(kind);
    if (known)
        return known->id;
    LabelSet set{.name = state_.unusedSetName(defaultSetName(kind)), .kind = kind};
    if (const LabelSet* corrections = state_.labelSet(SetKind::Corrections); corrections && kind == SetKind::FoundUnits)
        set.extraColumns = corrections->extraColumns; // The found units show the corrections with their cells.
    return put(set);
}

void Project::removeRecording(Id id)
{
    edit([&] {
        // By their ids, since a search by recording would read every label of the project.
        for (const LabelSet& set : state_.labelSets) {
            deleteRows(*database_, *state_.labels(set.id, id));
            state_.labelLists.erase({set.id, id});
        }
        database_->run("DELETE FROM recordings WHERE id = ?", {id});
        if (const Recording* recording = state_.recording(id))
            state_.recordings.erase(state_.recordings.begin() + (recording - state_.recordings.data()));
    });
}

void Project::removeLabelSet(Id id)
{
    edit([&] {
        database_->run("DELETE FROM labels WHERE label_set = ?", {id});
        database_->run("DELETE FROM label_sets WHERE id = ?", {id});
        std::erase_if(state_.labelLists, [id](const auto& list) { return list.first.first == id; });
        const LabelSet* set = state_.labelSet(id);
        const bool shapes = set && shapesFoundUnits(set->kind);
        std::erase_if(state_.labelSets, [id](const LabelSet& other) { return other.id == id; });
        if (shapes)
            updateFoundUnits(state_);
    });
}

void Project::changeLabels(LabelChange& change)
{
    const LabelSet* set = state_.labelSet(change.set);
    if (set && set->kind == SetKind::FoundUnits)
        throw std::logic_error("the found units are computed, and cannot be changed directly");
    edit([&] {
        std::vector<Id> gone;
        gone.reserve(change.removed.size() + change.added.size());
        deleteRows(*database_, change.removed);
        for (const ProjectLabel& label : change.removed)
            gone.push_back(label.id);
        for (ProjectLabel& label : change.added) {
            label.isCorrection = false;
            projectfile::write(*database_, change.set, change.recording, label);
            gone.push_back(label.id);
        }
        std::ranges::sort(gone);
        Labels added = change.added;
        std::ranges::sort(added, startsEarlier);

        const auto before = state_.labels(change.set, change.recording);
        Labels labels;
        labels.reserve(before->size() + added.size());
        auto next = added.begin();
        for (const ProjectLabel& label : *before) {
            for (; next != added.end() && startsEarlier(*next, label); ++next)
                labels.push_back(std::move(*next));
            if (!std::ranges::binary_search(gone, label.id))
                labels.push_back(label);
        }
        std::move(next, added.end(), std::back_inserter(labels));
        state_.labelLists[{change.set, change.recording}] = std::make_shared<const Labels>(std::move(labels));
        if (set && shapesFoundUnits(set->kind))
            updateFoundUnits(state_, change.recording);
    });
}

void Project::setParameters(const Parameters& parameters)
{
    setSetting("parameters", parameters.toJson());
}

void Project::setSetting(const QString& name, const QJsonValue& value)
{
    if (value.isUndefined())
        database_->run("DELETE FROM settings WHERE name = ?", {name});
    else
        projectfile::writeSetting(*database_, name, value);
    state_.settings.insert(name, value);
}

void Project::setResult(const QString& name, const QByteArray& data)
{
    if (data.isEmpty()) {
        database_->run("DELETE FROM results WHERE name = ?", {name});
        state_.results.remove(name);
        return;
    }
    if (const QByteArray known = state_.results.value(name); known.isSharedWith(data) || known == data)
        return;
    projectfile::writeResult(*database_, name, data);
    state_.results[name] = data;
}

LockedProject Project::copyTo(const QString& path) const
{
    if (QFile::exists(path_) && QFileInfo(path) == QFileInfo(path_)) {
        lock_->requireHeld();
        return {path_, lock_, state_};
    }
    const QString target = QFileInfo(path).absoluteFilePath();
    LockedProject copy{target, target == path_ ? lock_ : std::make_shared<ProjectLock>(target), state_};
    projectfile::writeWhole(state_, lastIds_, target);
    return copy;
}

} // namespace refrain
