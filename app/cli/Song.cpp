#include "app/cli/Session.h"
#include "core/base/Error.h"
#include "core/pipeline/model/AnalysisStore.h"
#include "core/pipeline/song/SongLanes.h"
#include "core/text/Text.h"
#include "widgets/song/SongFiles.h"

#include "app/cli/Options.h"
#include "core/pipeline/labels/LabelSetNamed.h"
#include <QFileInfo>
#include <QJsonDocument>
#include <QScopeGuard>

namespace refrain::cli {
namespace {

// In the order of their enums.
const QStringList comparedChoices{"songs", "singers", "populations", "themes"};
const QStringList measureChoices{"levenshtein", "weighted", "theme-order", "dice-units", "dice-themes"};

StructureSettings structureSettings(const Arguments& arguments, const StructureSettings& base)
{
    return {numberWithin(arguments, "--gap", base.gapS, 0, 86400),
            numberWithin(arguments, "--theme-similarity", base.themeSimilarity, 0, 1), arguments.has("--regroup")};
}

SongStructure structureOfProject(const Arguments& arguments, const ProjectState& project, Session& session)
{
    LaneSettings settings = laneSettings(project);
    settings.structure = structureSettings(arguments, settings.structure);
    if (arguments.has("--use"))
        settings.unitSet = labelSetNamed(project, arguments.text("--use")).id;
    if (const LabelSet* set = project.labelSet(settings.unitSet); set && set->holdsStructure())
        fail(Tr::tr("“%1” holds song structure, not units.").arg(set->name));
    const SongLanes lanes = proposeLanes(project, settings, session.context().task.part(0, 0.5));
    session.report(QStringList{Tr::tr("The units are those of “%1”.").arg(project.labelSet(settings.unitSet)->name)} +
                   editedLanesNote(project));
    if (arguments.has("--store")) {
        Project stored(arguments.text("INPUT"));
        storeLanes(stored, settings, lanes);
    }
    return structureFromLanes(project, settings, lanes);
}

SongStructure structureOfFiles(const Arguments& arguments, Session& session)
{
    if (arguments.has("--store"))
        throw UsageError{Tr::tr("--store needs a project.")};
    const StructureSettings settings = structureSettings(arguments, {});
    QStringList warnings;
    const auto report = qScopeGuard([&] { session.report(warnings); });
    return proposeStructure(readSongSource(arguments.list("INPUT"), arguments.text("--use"), warnings), settings,
                            session.context().task.part(0, 0.5));
}

/// The recordings that the labels lie beside, where the measure needs them.
ProjectState soundInFolders(const Arguments& arguments, const Session& session)
{
    QStringList folders = arguments.list("INPUT");
    folders.removeIf([](const QString& path) { return !QFileInfo(path).isDir(); });
    if (folders.isEmpty() || arguments.text("--measure") != measureChoices[ComparisonSettings::Weighted])
        return {};
    return {.recordings = importRecordings(folders).recordings,
            .settings = {{"parameters", session.parameters().toJson()}}};
}

std::optional<SongComparison> askedComparison(const Arguments& arguments, ComparisonSettings settings,
                                              const SongStructure& structure, const ProjectState& sound,
                                              Session& session)
{
    settings.between =
        arguments.has("--compare")
            ? static_cast<ComparisonSettings::Between>(comparedChoices.indexOf(arguments.text("--compare")))
            : usualComparison(structure);
    try {
        return compareSongs(structure, settings, sound, session.context().task.part(0.5, 1));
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
    const ComparisonSettings settings{.measure = static_cast<ComparisonSettings::Measure>(
                                          measureChoices.indexOf(arguments.text("--measure", measureChoices.front()))),
                                      .scale = numberWithin(arguments, "--scale", 1, 0, 1000),
                                      .replicates =
                                          static_cast<int>(numberWithin(arguments, "--replicates", 1000, 0, 10000)),
                                      .seed = static_cast<std::uint64_t>(session.parameters()[keys::seed])};
    std::optional<ProjectState> project;
    if (arguments.text("INPUT").endsWith(".refrain", Qt::CaseInsensitive)) {
        if (arguments.list("INPUT").size() > 1)
            throw UsageError{Tr::tr("Give one project, or else label files.")};
        project = readProject(arguments.text("INPUT"));
    }
    const SongReport report =
        reportOn(project ? structureOfProject(arguments, *project, session) : structureOfFiles(arguments, session));
    const std::optional<SongComparison> comparison = askedComparison(
        arguments, settings, report.structure, project ? *project : soundInFolders(arguments, session), session);

    QJsonObject summary = songSummary(report);
    if (comparison) {
        QJsonObject compared = comparisonSummary(*comparison);
        compared["between"] = comparedChoices[comparison->settings.between];
        compared["measure"] = measureChoices[settings.measure];
        summary["comparison"] = compared;
    }
    if (const QString folder = arguments.text("--out"); !folder.isEmpty()) {
        const Swatches swatches = project ? Swatches(*project, loadAnalysis(*project).get()) : Swatches();
        session.report(
            saveSongFiles(folder, figureEnding(arguments), report, comparison ? &*comparison : nullptr, &swatches));
        writeFile(folder + "/song-summary.json", QJsonDocument(summary).toJson());
    }
    session.report(report.doubts());
    print(summary);
}

} // namespace

Command songCommand()
{
    return {
        "song", Tr::tr("Find phrases, themes and songs in labelled units, and compare them."),
        withAnalysisOptions(
            {{"INPUT", Tr::tr("A project; or label files and folders of labelled recordings; or transcriptions."),
              Option::List, true},
             {"--out", Tr::tr("A folder for the tables and figures. Without it, only a summary is printed.")},
             formatOption(),
             {"--use", Tr::tr("Which units: a project's label set, a file's column or tier, or a folder's kind of "
                              "label file.")},
             {"--store", Tr::tr("Keep the lanes in the project. Edited ones stay as they are."), Option::Flag},
             {"--gap",
              Tr::tr("A longer pause, in seconds, ends a sequence. By default, 15 times the usual time "
                     "from unit to unit."),
              Option::Number},
             {"--theme-similarity",
              Tr::tr("How alike the phrases of a theme are, from 0 to 1. More gives more "
                     "themes. By default it is chosen from the song."),
              Option::Number},
             {"--regroup", Tr::tr("Use Refrain's themes in place of a transcription's own."), Option::Flag},
             {"--compare", Tr::tr("What to compare."), Option::Text, false, comparedChoices},
             {"--measure", Tr::tr("How to compare it (default: levenshtein)."), Option::Text, false, measureChoices},
             {"--scale", Tr::tr("How fast the weighted cost rises with distance (default: 1)."), Option::Number},
             {"--replicates", Tr::tr("Of the bootstrap (default: 1000)."), Option::Integer}}),
        describeSong, true};
}

} // namespace refrain::cli
