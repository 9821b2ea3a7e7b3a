#include "core/project/Project.h"

#include "core/project/ProjectFile.h"
#include "core/text/Text.h"

#include <QLockFile>
#include <QScopedValueRollback>
#include <QSet>
#include <QTemporaryDir>

namespace refrain {
namespace {

std::unique_ptr<QLockFile> lockProject(const QString& path)
{
    const QFileInfo file(path);
    auto lock = std::make_unique<QLockFile>((file.exists() ? file.canonicalFilePath() : path) + ".lock");
    lock->setStaleLockTime(0); // Only the death of its program frees a lock, not its age.
    if (lock->tryLock())
        return lock;
    if (lock->error() == QLockFile::LockFailedError)
        failOn(path, Tr::tr("is open in another Refrain window or command. Close it there first"));
    failOn(path, Tr::tr("cannot be written, because its folder is missing, read-only or full"));
}

template <class Item>
Id putInOrder(std::vector<Item>& items, const Item& item)
{
    const auto place = std::partition_point(items.begin(), items.end(), [&](const Item& i) { return i.id < item.id; });
    if (place != items.end() && place->id == item.id)
        *place = item;
    else
        items.insert(place, item);
    return item.id;
}

} // namespace

ProjectState readProject(const QString& path)
{
    QFile file;
    openForReading(file, path); // SQLite would create a missing file.
    file.close();
    Database database(path, Database::Read);
    return projectfile::read(database);
}

Project::Project(const QString& path) : lock_(lockProject(path))
{
    database_ = std::make_unique<Database>(QFileInfo(path).absoluteFilePath(), Database::Write);
    if (database_->scalar("PRAGMA page_count").toInt() == 0)
        projectfile::createTables(*database_);
    state_ = projectfile::read(*database_);
}

Project::~Project() = default;

const QString& Project::path() const
{
    return database_->path();
}

void Project::edit(const std::function<void()>& edits)
{
    if (editing_)
        return edits();
    const QScopedValueRollback inside(editing_, true);
    ProjectState before = state_;
    try {
        database_->run("BEGIN IMMEDIATE");
        edits();
        database_->run("COMMIT");
    } catch (...) {
        database_->rollBack();
        state_ = std::move(before);
        throw;
    }
}

Id Project::put(Recording recording)
{
    projectfile::write(*database_, recording);
    return putInOrder(state_.recordings, recording);
}

Id Project::put(LabelSet set)
{
    projectfile::write(*database_, set);
    return putInOrder(state_.labelSets, set);
}

void Project::removeRecording(Id id)
{
    edit([&] {
        database_->run("DELETE FROM labels WHERE recording = ?", {id});
        database_->run("DELETE FROM recordings WHERE id = ?", {id});
        std::erase_if(state_.labelLists, [id](const auto& list) { return list.first.second == id; });
        std::erase_if(state_.recordings, [id](const Recording& recording) { return recording.id == id; });
    });
}

void Project::removeLabelSet(Id id)
{
    edit([&] {
        clearLabels(id);
        database_->run("DELETE FROM label_sets WHERE id = ?", {id});
        std::erase_if(state_.labelSets, [id](const LabelSet& set) { return set.id == id; });
    });
}

void Project::clearLabels(Id set)
{
    database_->run("DELETE FROM labels WHERE label_set = ?", {set});
    std::erase_if(state_.labelLists, [set](const auto& list) { return list.first.first == set; });
}

void Project::changeLabels(LabelChange& change)
{
    edit([&] {
        QSet<Id> gone;
        for (const ProjectLabel& label : change.removed) {
            database_->run(QStringLiteral("DELETE FROM labels WHERE id = ?"), {label.id});
            gone.insert(label.id);
        }
        for (ProjectLabel& label : change.added) {
            projectfile::write(*database_, change.set, change.recording, label);
            gone.insert(label.id);
        }
        Labels labels = *state_.labels(change.set, change.recording);
        std::erase_if(labels, [&](const ProjectLabel& label) { return gone.contains(label.id); });
        const auto added = labels.insert(labels.end(), change.added.begin(), change.added.end());
        std::sort(added, labels.end(), projectfile::startsEarlier);
        std::inplace_merge(labels.begin(), added, labels.end(), projectfile::startsEarlier);
        state_.labelLists[{change.set, change.recording}] = std::make_shared<const Labels>(std::move(labels));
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
    database_->run("REPLACE INTO results VALUES (?, ?)", {name, data});
    state_.results[name] = data;
}

void Project::moveTo(const QString& path)
{
    if (QFileInfo(path) == QFileInfo(this->path()))
        return;
    auto lock = lockProject(path);
    const QTemporaryDir scratch;
    database_->run("VACUUM INTO ?", {scratch.filePath("copy")});
    writeFile(path, readFile(scratch.filePath("copy")));
    database_ = std::make_unique<Database>(QFileInfo(path).absoluteFilePath(), Database::Write);
    lock_ = std::move(lock);
    edit([&] { // Their paths are relative to the new folder.
        for (Recording& recording : state_.recordings)
            projectfile::write(*database_, recording);
    });
}

} // namespace refrain
