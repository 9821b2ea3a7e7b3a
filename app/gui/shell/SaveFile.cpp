#include "app/gui/shell/SaveFile.h"

#include "app/gui/shell/Workspace.h"
#include "core/text/Text.h"

#include <QDir>

namespace refrain {

void tellSaved(Workspace& workspace, const QString& path)
{
    Q_EMIT workspace.notesToShow({Tr::tr("Saved as %1").arg(QDir::toNativeSeparators(path))});
}

void saveFile(Workspace& workspace, const QString& title, const QString& path, std::function<void(const Task&)> write)
{
    workspace.jobs().run(
        {"export " + path, title},
        [write = std::move(write)](const Job& job) {
            write(job.context.task);
            return true;
        },
        [&workspace, path](bool) { tellSaved(workspace, path); });
}

} // namespace refrain
