#include "core/scene/figure/Methods.h"

#include "core/pipeline/song/SongLanes.h"
#include "core/scene/figure/AnalysisMethods.h"
#include "core/scene/timeline/MotifScene.h"
#include "core/text/Text.h"

namespace refrain {
namespace {

// clang-format off
constexpr auto miyaguchi = "Miyaguchi, A., Yu, J., Cheungvivatpant, B., Dudley, D. & Swain, A. (2022). Motif mining and unsupervised representation learning for BirdCLEF 2022. CLEF 2022: Conference and Labs of the Evaluation Forum.";
constexpr auto silva = "Silva, D. F., Yeh, C.-C. M., Zhu, Y., Batista, G. E. & Keogh, E. (2018). Fast similarity matrix profile for music analysis and exploration. IEEE Transactions on Multimedia 21, 29–38.";
// clang-format on

void describeMotifs(const ProfilePlan& plan, Prose& prose)
{
    const QStringList features = {Tr::tr("band levels above the noise"), Tr::tr("mel spectra"),
                                  Tr::tr("chroma energy normalised statistics"), Tr::tr("mel cepstral coefficients"),
                                  Tr::tr("topic mixtures")};
    prose.sentences << Tr::tr(
                           "Motifs and discords were found with Refrain %1 from the exact similarity matrix profile "
                           "(Silva et al. 2018; Miyaguchi et al. 2022) of %2, with windows of %3 s in steps of %4 ms.")
                           .arg(REFRAIN_VERSION, features[static_cast<int>(plan.features)],
                                QString::number(plan.windowS(), 'g', 3), milliseconds(plan.stepS));
    if (plan.relative)
        prose.sentences << Tr::tr("Each distance was taken relative to the energy of its window.");
    prose.works << silva << miyaguchi;
}

void describeSongStructure(const ProjectState& project, Prose& prose)
{
    const LaneSettings settings = laneSettings(project);
    if (!settings.unitSet || storedLanes(project).empty())
        return;
    const double gapS =
        sequencesOf(songSource(project, settings.unitSet).recordings, settings.structure.gapS).used.gapS;
    const double least = settings.structure.themeSimilarity;
    prose.sentences << Tr::tr("With Refrain %1, the units of “%2” were cut into sequences at pauses of over %3 s, and "
                              "those into the phrases that gave the shortest description.")
                           .arg(REFRAIN_VERSION, project.labelSet(settings.unitSet)->name,
                                QString::number(gapS, 'g', 3))
                    << Tr::tr("Phrases were grouped into themes by average linkage on their Levenshtein similarity, "
                              "down to %1, and a song began at each return to the opening theme.")
                           .arg(least > 0
                                    ? QString::number(least)
                                    : Tr::tr("half the median similarity of neighbouring phrases (at least 0.25)"));
    if (const auto edited = std::ranges::count_if(
            project.recordings, [&](const Recording& one) { return hasEditedLanes(project, one.id); }))
        prose.sentences << Tr::tr("This structure was then corrected by hand (number of recordings: %1).").arg(edited);
}

QString figureSentence(const SceneSource& source, const Task& task)
{
    const SpectrogramSettings shown = displaySettings(source, settingsFor(leadingSource(source), task));
    const int rate = source.recording.info.sampleRate;
    return Tr::tr("The spectrogram was drawn by Refrain %1 with a Hann window of %2 samples (%3 ms at %4 Hz) and at "
                  "least 50% overlap; a pixel that covers several cells shows the strongest.")
               .arg(REFRAIN_VERSION, QString::number(shown.windowSamples),
                    milliseconds(static_cast<double>(shown.windowSamples) / rate), QString::number(rate)) +
           ' ' +
           (shown.denoised ? Tr::tr("Levels are in dB above the running 30th percentile at each frequency.")
                           : Tr::tr("Levels are in dB relative to a full-scale sine (dBFS)."));
}

} // namespace

QString methodsText(const SceneSource& source, const std::optional<FigureSettings>& figure, const Task& task,
                    bool withMotifs)
{
    Prose prose;
    if (source.analysis)
        describeAnalysis(*source.analysis, source.project, prose);
    if (source.profile)
        describeMotifs(source.profile->plan, prose);
    else if (withMotifs || (figure && figure->lanes.contains(profileLaneId)))
        describeMotifs(
            planProfile(figure ? figureSource(source, *figure) : source, storedProfileSettings(source.project), task),
            prose);
    describeSongStructure(source.project, prose);
    if (figure && !figure->preprocessing)
        prose.sentences << figureSentence(figureSource(source, *figure), task);
    if (prose.sentences.isEmpty())
        fail(Tr::tr("The project has not been analysed yet."));
    prose.works.sort();
    return (prose.sentences.join(' ') + "\n\n" + prose.works.join('\n')).trimmed() + '\n';
}

} // namespace refrain
