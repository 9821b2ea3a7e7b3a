#pragma once

#include "core/labels/Sidecars.h"
#include "core/project/Project.h"

namespace refrain {

/// Returns labels from a table as a set stores them, and gives the set any extra columns that it lacks.
/// The labels of a mono recording lose their channel, which can only refer to some other file.
Labels fitToSet(Project& project, Id set, const Recording& recording, const std::vector<Label>& labels,
                const QStringList& extraColumns);

/// Keeps label sets up to date with the label files beside recordings. Use it within one Project::edit().
///
/// The project remembers each file's rows as they were last read, so this is a three-way merge. What has changed in
/// the file is applied, unless the person has changed the same thing in the project or has deleted that label.
class SidecarUpdater {
public:
    explicit SidecarUpdater(Project& project);

    void update(Id set, const Recording& recording, const SidecarLabels& file);
    /// Stores the rows that have been read, for the next time.
    void store();
    /// Returns messages for the user about each file that had changed.
    const QStringList& notes() const { return notes_; }

private:
    Project& project_;
    /// A set, a recording, and the name of the file if that lies beside another recording.
    using Source = std::tuple<Id, Id, QString>;
    std::map<Source, QByteArray> rows_; ///< The serialised rows.
    std::map<Source, QString> updatedFrom_;
    bool changed_ = false;
    QStringList notes_;
};

} // namespace refrain
