#include "core/pipeline/labels/Import.h"

#include "core/audio/AudioFolder.h"
#include "core/pipeline/common/TryEach.h"
#include "core/text/Text.h"

namespace refrain {
namespace {

Id setForSidecars(Project& project, const SidecarLabels& sidecar)
{
    const QString& kind = sidecar.kind;
    bool first = true;
    for (const LabelSet& set : project.state().labelSets) {
        if (set.holdsPeoplesUnits() && set.provenance.file.compare(kind, Qt::CaseInsensitive) == 0)
            return set.id;
        first = first && !set.holdsPeoplesUnits();
    }
    return project.put(LabelSet{.name = first ? Tr::tr("Labels") : Tr::tr("Labels (%1)").arg(kind),
                                .provenance = {.file = kind},
                                .nameColumn = sidecar.nameColumn});
}

} // namespace

Imported importRecordings(const QStringList& filesOrFolders, const Task& task)
{
    const QStringList paths = findRecordings(filesOrFolders);
    if (paths.isEmpty())
        failOn(filesOrFolders.join(", "), Tr::tr("holds no recordings (%1)").arg(recordingEndings().join(", ")));
    std::vector<AudioInfo> infos(paths.size());
    std::vector<QString> damage(paths.size());
    const QStringList errors = tryEach(paths.size(), task.part(0, 0.5), [&](Index i) {
        const AudioFile file(paths[i]);
        infos[i] = file.info();
        damage[i] = file.damage();
        if (infos[i].frames == 0)
            failOn(paths[i], Tr::tr("is empty: it holds no sound"));
    });

    Imported imported;
    SidecarFinder finder;
    for (Index i = 0; i < paths.size(); ++i) {
        task.part(0.5, 1).progress(static_cast<double>(i) / static_cast<double>(paths.size()));
        if (!errors[i].isEmpty()) {
            imported.skipped << errors[i];
            continue;
        }
        if (!damage[i].isEmpty())
            imported.warnings << damage[i];
        imported.recordings.push_back({std::ssize(imported.recordings) + 1, paths[i], infos[i]});
        imported.sidecars.push_back(finder.find(paths[i], imported.warnings));
    }
    if (imported.recordings.empty())
        fail(imported.skipped.join('\n'));
    return imported;
}

std::vector<Recording> addToProject(Project& project, const Imported& imported)
{
    QHash<QString, Recording> known;
    for (const Recording& recording : project.state().recordings)
        known[recording.path] = recording;
    std::vector<Recording> added;
    project.edit([&] {
        for (std::size_t i = 0; i < imported.recordings.size(); ++i) {
            Recording recording = known.value(imported.recordings[i].path);
            recording.path = imported.recordings[i].path;
            recording.info = imported.recordings[i].info;
            recording.id = project.put(recording);
            for (const SidecarLabels& sidecar : imported.sidecars[i])
                if (const Id set = setForSidecars(project, sidecar); project.state().labels(set, recording.id)->empty())
                    addLabels(project, set, recording.id, sidecar.labels, sidecar.extraColumns);
            added.push_back(recording);
        }
    });
    return added;
}

LabelChange addLabels(Project& project, Id set, Id recording, const std::vector<Label>& labels,
                      const QStringList& extraColumns)
{
    LabelSet target = *project.state().labelSet(set);
    std::vector<qsizetype> places;
    for (const QString& column : extraColumns) {
        // A table may repeat a column's name.
        qsizetype place = target.extraColumns.indexOf(column);
        while (place >= 0 && std::find(places.begin(), places.end(), place) != places.end())
            place = target.extraColumns.indexOf(column, place + 1);
        places.push_back(place >= 0 ? place : target.extraColumns.size());
        if (place < 0)
            target.extraColumns << column;
    }
    LabelChange change{set, recording};
    for (const Label& label : labels) {
        ProjectLabel& stored = change.added.emplace_back(ProjectLabel{label});
        stored.extras = QStringList(places.empty() ? 0 : target.extraColumns.size());
        for (std::size_t c = 0; c < places.size(); ++c)
            stored.extras[places[c]] = label.extras.value(static_cast<qsizetype>(c));
    }
    project.edit([&] {
        project.put(target);
        project.changeLabels(change);
    });
    return change;
}

} // namespace refrain
