#include "app/cli/ProfileOptions.h"
#include "core/pipeline/motifs/MotifMining.h"
#include "core/text/Text.h"

#include "app/cli/Options.h"
#include <QDir>

namespace refrain::cli {
namespace {

Option chunkOption()
{
    return {"--chunk-s", Tr::tr("Treat every so many seconds, such as 30, as a recording of its own."), Option::Number};
}

Mining planMining(const Arguments& arguments, const ProfileSettings& settings, Session& session)
{
    const double chunkS = numberWithin(arguments, "--chunk-s", 0, 0.01);
    const std::vector<Recording> recordings = session.audio().recordings;
    Mining mining(recordings, settings, session.parameters(), topicsIfNeeded(settings, recordings, session), chunkS,
                  session.context().task.part(0, 0.2));
    announceCost(mining.cost(), arguments, session);
    return mining;
}

void printMotifs(const Arguments& arguments)
{
    Session session(arguments);
    const auto most = static_cast<Index>(numberWithin(arguments, "--top", 1, 1));
    const Mining mining = planMining(arguments, profileSettings(arguments), session);
    const QDir folder(arguments.text("--out"));
    const bool saved = arguments.has("--out");
    const MinedTable table =
        mineMotifs(mining, most, saved ? folder.filePath("clips") : QString(), session.context().part(0.2, 1));
    session.report(table.skipped);
    if (saved)
        writeFile(folder.filePath("motifs.csv"), table.csv);
    print(table.csv);
}

void printCalls(const Arguments& arguments)
{
    Session session(arguments);
    const double segmentS = numberWithin(arguments, "--segment-s", 5, 0.01);
    const MinedTable table = detectCalls(planMining(arguments, profileSettings(arguments).forCalls(), session),
                                         segmentS, session.context().part(0.2, 1));
    session.report(table.skipped);
    print(table.csv);
}

} // namespace

Command motifsCommand()
{
    return {"motifs", Tr::tr("Find each recording's best repeated sound (motif) and most unusual one (discord)."),
            withProfileOptions({audioOption(),
                                {"--out", Tr::tr("A folder for motifs.csv and a clip of each row.")},
                                {"--top", Tr::tr("How many motifs and discords each (default: 1)."), Option::Integer},
                                chunkOption()}),
            printMotifs};
}

Command callsCommand()
{
    return {"calls", Tr::tr("Tell segments with a call from those without, by the matrix profile."),
            withProfileOptions({audioOption(),
                                {"--segment-s", Tr::tr("The length of a segment (default: 5)."), Option::Number},
                                chunkOption()}),
            printCalls};
}

} // namespace refrain::cli
