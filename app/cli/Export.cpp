#include "app/cli/Command.h"
#include "app/cli/LabelFormats.h"
#include "core/pipeline/LabelExport.h"
#include "core/project/LabelEdits.h"
#include "core/text/Text.h"

namespace refrain::cli {
namespace {

/// The only set that has this name, or without a name the only set there is.
Id setToExport(const ProjectState& project, const QString& name)
{
    QStringList names;
    std::vector<Id> matches;
    for (const LabelSet& set : project.labelSets) {
        names << set.name;
        if (name.isEmpty() || set.name.compare(name, Qt::CaseInsensitive) == 0)
            matches.push_back(set.id);
    }
    if (names.isEmpty())
        fail(Tr::tr("The project has no labels."));
    if (matches.size() != 1)
        fail(Tr::tr("Name one of the project's label sets with --labels: %1").arg(names.join(", ")));
    return matches.front();
}

void exportLabels(const Arguments& arguments)
{
    const ProjectState project = readProject(arguments.text("PROJECT"));
    LabelExport request{setToExport(project, arguments.text("--labels"))};
    if (arguments.has("--recording"))
        request.recording = project.recordingNamed(arguments.text("--recording")).id;
    if (const QString format = arguments.text("--to", "csv"); format != "clips")
        request.format = labelFormats()[format];
    const std::vector<PlannedFile> files = planLabelExport(project, request, arguments.text("--out"));
    if (const QStringList existing = existingFiles(files); !existing.isEmpty() && !arguments.has("--replace"))
        failOn(existing.front(), Tr::tr("already exists, so nothing was written. Choose another folder, or add "
                                        "--replace"));
    writePlannedFiles(files);
    for (const PlannedFile& file : files)
        print(file.path.toUtf8() + '\n');
}

} // namespace

Command exportCommand()
{
    return {"export",
            Tr::tr("Write a project's labels as label files or as WAV clips, and list the files."),
            {{"PROJECT", Tr::tr("A .refrain file."), Option::Text, true},
             {"--out", Tr::tr("The folder to write to."), Option::Text, true},
             {"--to", Tr::tr("The format to write."), Option::Text, false, labelFormats().keys() << "clips"},
             {"--labels", Tr::tr("The name of the label set, if there are several.")},
             {"--recording", Tr::tr("Only the labels of this recording.")},
             {"--replace", Tr::tr("Replace files that exist."), Option::Flag}},
            exportLabels};
}

} // namespace refrain::cli
