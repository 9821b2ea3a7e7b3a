#include "app/gui/motifs/LabelSounds.h"

#include "app/gui/shell/Workspace.h"
#include "core/project/LabelEdits.h"
#include "core/text/Text.h"

namespace refrain {

void labelSounds(Workspace& workspace, const std::vector<SearchMatch>& sounds, const QString& name)
{
    LabelledMatches counts;
    if (!workspace.edit(Tr::tr("adding labels"),
                        [&](Project& project) { counts = labelMatches(project, sounds, name); }))
        return;
    const ProjectState& state = workspace.state();
    const auto [added, unitsReplaced] = counts;
    QString note = Tr::tr("Labels added to %1: %2.")
                       .arg(state.labelSet(shownAs(state, activeSet(state)->id))->name, QString::number(added));
    if (unitsReplaced > 0)
        note += ' ' + Tr::tr("Units that they rename or replace: %1.").arg(unitsReplaced);
    if (added < std::ssize(sounds))
        note += ' ' + Tr::tr("Sounds that it had already: %1.").arg(std::ssize(sounds) - added);
    Q_EMIT workspace.notesToShow({note});
}

} // namespace refrain
