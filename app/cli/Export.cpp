#include "app/cli/LabelFormats.h"
#include "app/cli/Options.h"
#include "core/pipeline/labels/LabelExport.h"
#include "core/pipeline/labels/LabelSetNamed.h"
#include "core/project/Project.h"
#include "core/text/Text.h"

namespace refrain::cli {
namespace {

void exportLabels(const Arguments& arguments)
{
    const ProjectState project = readProject(arguments.text("PROJECT"));
    const bool isOnlySet = project.labelSets.size() == 1 && !arguments.has("--labels");
    LabelExport request{(isOnlySet ? project.labelSets.front() : unitSetNamed(project, arguments.text("--labels"))).id};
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
            {projectOption(),
             {"--out", Tr::tr("The folder to write to."), Option::Text, true},
             {"--to", Tr::tr("The format to write."), Option::Text, false, labelFormats().keys() << "clips"},
             {"--labels", Tr::tr("The name of the label set. By default, the found units with their corrections.")},
             {"--recording", Tr::tr("Only the labels of this recording.")},
             {"--replace", Tr::tr("Replace files that exist."), Option::Flag}},
            exportLabels};
}

} // namespace refrain::cli
