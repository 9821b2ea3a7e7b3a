#include "app/cli/Options.h"
#include "app/cli/Session.h"
#include "app/cli/SettingOptions.h"
#include "app/cli/TableOptions.h"
#include "core/base/Error.h"
#include "core/pipeline/labels/LabelSetNamed.h"
#include "core/pipeline/model/AnalysisStore.h"
#include "core/pipeline/song/SongLanes.h"
#include "core/text/Text.h"
#include "widgets/song/SongFiles.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QScopeGuard>

namespace refrain::cli {
namespace {

SettingOptions songOptions()
{
    return SettingOptions(songSettingsTable(), {{songKey::gapS, "--gap"}});
}

/// Returns the settings that the options give, over those that a project has stored.
Settings givenSongSettings(const Arguments& arguments, const StructureSettings& stored = {})
{
    return songOptions().appliedTo(stored.appliedTo(), arguments);
}

SongStructure structureOfProject(const Arguments& arguments, const ProjectState& project, Session& session)
{
    LaneSettings settings = laneSettings(project);
    settings.structure = StructureSettings::from(givenSongSettings(arguments, settings.structure));
    if (arguments.has("--use"))
        settings.unitSet = labelSetNamed(project, arguments.text("--use")).id;
    const SongProposal proposal = proposeLanes(project, settings, session.context().task.part(0, 0.5));
    const QString used = project.labelSet(proposal.settings.unitSet)->name;
    const QString source =
        proposal.settings.unitSet == settings.unitSet
            ? Tr::tr("The units are those of “%1”.").arg(used)
            : Tr::tr("“%1” holds only your corrections. The units are those of “%2”, which includes them.")
                  .arg(project.labelSet(settings.unitSet)->name, used);
    session.report(QStringList{source} + editedLanesNote(project));
    if (arguments.has("--store")) {
        Project stored(arguments.text("INPUT"));
        storeLanes(stored, proposal);
    } else if (!outdatedLanesNote(project).isEmpty() ||
               (!storedLanes(project).empty() && sourceOfLanes(project) != proposal.settings.unitSet)) {
        session.report({Tr::tr("The project's lanes were proposed from other units. Add --store to replace them.")});
    }
    return structureFromLanes(project, proposal.settings, proposal.lanes, session.context().task.silent());
}

SongStructure structureOfFiles(const Arguments& arguments, Session& session)
{
    if (arguments.has("--store"))
        throw UsageError{Tr::tr("--store needs a project.")};
    const auto settings = StructureSettings::from(givenSongSettings(arguments));
    QStringList warnings;
    const auto report = qScopeGuard([&] { session.report(warnings); });
    return proposeStructure(
        readSongSource(arguments.list("INPUT"), arguments.text("--use"), warnings, tableOptions(arguments)), settings,
        session.context().task.part(0, 0.5));
}

/// Returns the recordings beside the label files, if the measure needs their sound.
ProjectState soundInFolders(const Arguments& arguments, const Session& session)
{
    QStringList folders = arguments.list("INPUT");
    folders.removeIf([](const QString& path) { return !QFileInfo(path).isDir(); });
    if (folders.isEmpty() || givenSongSettings(arguments)[songKey::measure] != ComparisonSettings::Weighted)
        return {};
    return {.recordings = importRecordings(folders).recordings,
            .settings = {{"parameters", session.parameters().toJson()}}};
}

std::optional<SongComparison> askedComparison(const Arguments& arguments, ComparisonSettings settings,
                                              const SongStructure& structure, const ProjectState& sound,
                                              Session& session)
{
    if (!arguments.has("--compare"))
        settings.between = defaultComparison(structure);
    try {
        SongComparison comparison = compareSongs(structure, settings, sound, session.context().task.part(0.5, 1));
        session.report(comparison.notes);
        return comparison;
    } catch (const Error& error) {
        if (arguments.has("--compare") || arguments.has("--measure"))
            throw;
        session.report({error.what()});
        return std::nullopt;
    }
}

void describeSong(const Arguments& arguments)
{
    Session session(arguments);
    auto settings = ComparisonSettings::from(givenSongSettings(arguments));
    settings.seed = static_cast<std::uint64_t>(session.parameters()[keys::seed]);
    std::optional<ProjectState> project;
    if (arguments.text("INPUT").endsWith(".refrain", Qt::CaseInsensitive)) {
        if (arguments.list("INPUT").size() > 1)
            throw UsageError{Tr::tr("Give one project, or else label files.")};
        project = readProject(arguments.text("INPUT"));
    }
    const SongReport report =
        reportOn(project ? structureOfProject(arguments, *project, session) : structureOfFiles(arguments, session));
    session.report(report.notes);
    const std::optional<SongComparison> comparison = askedComparison(
        arguments, settings, report.structure, project ? *project : soundInFolders(arguments, session), session);

    QJsonObject summary = songSummary(report);
    if (comparison)
        summary["comparison"] = comparisonSummary(*comparison);
    if (const QString folder = arguments.text("--out"); !folder.isEmpty()) {
        const Swatches swatches = project ? Swatches(*project, loadAnalysis(*project).get()) : Swatches();
        session.report(
            saveSongFiles(folder, figureExtension(arguments), report, comparison ? &*comparison : nullptr, &swatches));
        writeFile(folder + "/song-summary.json", QJsonDocument(summary).toJson());
    }
    print(summary);
}

} // namespace

Command songCommand()
{
    return {"song", Tr::tr("Find phrases, themes and songs in labelled units, and compare them."),
            withAnalysisOptions(withTableOptions(songOptions().appendedTo(
                {{"INPUT", Tr::tr("A project; or label files and folders of labelled recordings; or transcriptions."),
                  Option::List, true},
                 {"--out", Tr::tr("A folder for the tables and figures. Without it, only a summary is printed.")},
                 formatOption(),
                 {"--use", Tr::tr("Which units: a project's label set (by default the found units), a file's column or "
                                  "tier, or a folder's kind of "
                                  "label file.")},
                 {"--store", Tr::tr("Keep the lanes in the project. Edited ones stay as they are."), Option::Flag}}))),
            describeSong, true};
}

} // namespace refrain::cli
