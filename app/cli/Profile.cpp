#include "app/cli/ProfileOptions.h"
#include "core/motifs/Windows.h"
#include "core/pipeline/motifs/ProfileTables.h"
#include "core/text/Text.h"

namespace refrain::cli {
namespace {

bool isFeatureTable(const QString& path)
{
    return path.endsWith(".csv", Qt::CaseInsensitive) || path.endsWith(".txt", Qt::CaseInsensitive);
}

void profileTables(const Arguments& arguments, const QStringList& paths, Session& session)
{
    constexpr Index defaultWindowFrames = 50;
    const ProfileSettings settings = profileSettings(arguments);
    if (settings.windowS > 0)
        throw UsageError{Tr::tr("A table of features has no times. Give its window with --window-frames.")};
    const Index window = settings.windowFrames > 0 ? settings.windowFrames : defaultWindowFrames;
    const Index pool = std::max<Index>(settings.pool, 1);
    const bool self = paths.size() == 1;
    std::vector<Matrix> series;
    for (const QString& path : paths) {
        series.push_back(pooledFrames(readFeatureTable(path), pool));
        requireWindowsFit(path, series.back().rows(), window, self);
    }
    const Matrix &frames = series.front(), &other = series.back();
    if (frames.cols() != other.cols())
        failOn(paths.back(), Tr::tr("has %1 rows of features, and %2 has %3")
                                 .arg(QString::number(other.cols()), paths.front(), QString::number(frames.cols())));
    const double pairs = static_cast<double>(frames.rows()) * static_cast<double>(other.rows()) / (self ? 2 : 1);
    announceCost({pairs, frames.cols(), pool}, arguments, session);
    const Task& task = session.context().task;
    const MatrixProfile profile = self ? selfJoin(frames, window, task) : join(frames, other, window, task);
    session.report({});
    print(profileTable(profile.distances, profile.neighbours, std::nullopt));
}

void profileAudio(const Arguments& arguments, const QStringList& paths, Session& session)
{
    const ProfileSettings settings = profileSettings(arguments);
    std::vector<Recording> recordings;
    for (const QString& path : paths) {
        recordings.push_back(oneRecording(path));
        recordings.back().id = std::ssize(recordings);
    }
    const Recording& recording = recordings.front();
    const Recording* against = paths.size() > 1 ? &recordings.back() : nullptr;
    const ProfilePlan plan =
        planProfile(recordings, settings, session.parameters(), topicsIfNeeded(settings, recordings, session),
                    session.context().task.silent());
    const double pairs =
        against ? ProfileCost::joinPairs(recording, *against, plan) : ProfileCost::selfJoinPairs(recording, plan);
    announceCost({pairs, plan.featureCount, plan.pool}, arguments, session);
    const RecordingProfile result = computeProfile(recording, plan, {against}, session.context());
    session.report({});
    if (arguments.has("--save-features"))
        writeFile(arguments.text("--save-features"), featureTable(result.frames->frames));
    print(profileTable(result.distances, result.profile.neighbours, result.frames->grid));
}

void printProfile(const Arguments& arguments)
{
    Session session(arguments);
    const QStringList paths = arguments.list("INPUT") + arguments.list("--against");
    if (isFeatureTable(paths.front()) != isFeatureTable(paths.back()))
        fail(Tr::tr("Audio cannot be compared with a table of features. Give two recordings or two tables."));
    (isFeatureTable(paths.front()) ? profileTables : profileAudio)(arguments, paths, session);
}

} // namespace

Command profileCommand()
{
    return {"profile", Tr::tr("Print a matrix profile: each window's distance to its nearest neighbour."),
            withProfileOptions(
                {{"INPUT", Tr::tr("A recording, or a .csv without a header that has one row per feature."),
                  Option::Text, true},
                 {"--against", Tr::tr("Look for the neighbours in this input, and not in the first.")},
                 {"--save-features", Tr::tr("Also write the recording's features to this .csv."), Option::Output}}),
            printProfile};
}

} // namespace refrain::cli
