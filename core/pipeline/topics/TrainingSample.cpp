#include "core/pipeline/topics/TrainingSample.h"

#include "core/base/Random.h"
#include "core/text/Text.h"

namespace refrain {
namespace {

/// Cuts each recording into equal pieces of at most `longestS`.
std::vector<TrainingExcerpt> cutIntoExcerpts(std::span<const Recording> recordings, double longestS)
{
    std::vector<TrainingExcerpt> pieces;
    for (Index source = 0; source < std::ssize(recordings); ++source) {
        const double durationS = recordings[source].info.durationS();
        const auto count = static_cast<Index>(std::ceil(durationS / longestS));
        const TimeGrid grid{0, durationS / static_cast<double>(count)};
        for (Index i = 0; i < count; ++i)
            pieces.push_back({source, {grid.edge(static_cast<double>(i)), grid.edge(static_cast<double>(i + 1))}});
    }
    return pieces;
}

} // namespace

std::vector<TrainingExcerpt> chooseExcerpts(std::span<const Recording> recordings, Parameters& fitted,
                                            QStringList& notes)
{
    // A sample learns no better for filling the memory, which the results need too.
    constexpr double automaticShare = 0.25;
    constexpr double wantedExcerpts = 256, leastHops = 4096, mostHops = 16384;
    const double allHours = totalHours(recordings), mostHours = mostHoursInMemory(fitted);
    const double askedHours = fitted.isAutomatic(keys::trainingHours) ? mostHours : fitted[keys::trainingHours];
    std::vector<TrainingExcerpt> excerpts;
    if (allHours <= std::min(askedHours, mostHours)) {
        fitted.set(keys::trainingHours, "auto");
        for (Index source = 0; source < std::ssize(recordings); ++source)
            excerpts.push_back({source});
        return excerpts;
    }

    const double hours = askedHours < mostHours ? askedHours : automaticShare * mostHours, hopS = fitted[keys::hopS];
    const std::vector<TrainingExcerpt> pieces =
        cutIntoExcerpts(recordings, std::clamp(3600 * hours / wantedExcerpts, leastHops * hopS, mostHops * hopS));
    const auto count = static_cast<Index>(static_cast<double>(pieces.size()) * hours / allHours);
    // At random within equal stretches: a fixed stride could fall on the same hour of every day.
    double chosenHours = 0;
    for (const Index i : Random(fitted[keys::seed]).stratifiedSample(std::ssize(pieces), std::max<Index>(count, 1))) {
        const double pieceHours = (pieces[i].portion.toS - pieces[i].portion.fromS) / 3600;
        if (chosenHours + pieceHours > mostHours)
            break;
        excerpts.push_back(pieces[i]);
        chosenHours += pieceHours;
    }
    fitted.set(keys::trainingHours, hours);
    notes << Tr::tr("The model learns from %1 of the %2 hours of audio, in %3 excerpts spread evenly over the "
                    "recordings.")
                 .arg(chosenHours, 0, 'f', 2)
                 .arg(allHours, 0, 'f', 2)
                 .arg(excerpts.size());
    return excerpts;
}

bool learnedFromExcerpts(const Parameters& fitted)
{
    return !fitted.isAutomatic(keys::trainingHours);
}

} // namespace refrain
