#include "core/scene/figure/Methods.h"

#include "core/pipeline/song/SongLanes.h"
#include "core/pipeline/topics/TrainingSample.h"
#include "core/pipeline/units/UnitStage.h"
#include "core/scene/timeline/MotifScene.h"
#include "core/text/Text.h"

namespace refrain {
namespace {

// clang-format off
constexpr auto bergamaschi = "Bergamaschi, T. (2018). A topic modeling framework for humpback whale song. Intern report, Monterey Bay Aquarium Research Institute.";
constexpr auto blei = "Blei, D. M., Ng, A. Y. & Jordan, M. I. (2003). Latent Dirichlet allocation. Journal of Machine Learning Research 3, 993–1022.";
constexpr auto girdhar = "Girdhar, Y., Giguère, P. & Dudek, G. (2014). Autonomous adaptive exploration using realtime online spatiotemporal topic modeling. International Journal of Robotics Research 33, 645–657.";
constexpr auto griffiths = "Griffiths, T. L. & Steyvers, M. (2004). Finding scientific topics. PNAS 101, 5228–5235.";
constexpr auto miyaguchi = "Miyaguchi, A., Yu, J., Cheungvivatpant, B., Dudley, D. & Swain, A. (2022). Motif mining and unsupervised representation learning for BirdCLEF 2022. CLEF 2022: Conference and Labs of the Evaluation Forum.";
constexpr auto sculley = "Sculley, D. (2010). Web-scale k-means clustering. Proceedings of the 19th International Conference on World Wide Web, 1177.";
constexpr auto silva = "Silva, D. F., Yeh, C.-C. M., Zhu, Y., Batista, G. E. & Keogh, E. (2018). Fast similarity matrix profile for music analysis and exploration. IEEE Transactions on Multimedia 21, 29–38.";
constexpr auto teh = "Teh, Y. W., Jordan, M. I., Beal, M. J. & Blei, D. M. (2006). Hierarchical Dirichlet processes. Journal of the American Statistical Association 101, 1566–1581.";
// clang-format on

struct Prose {
    QStringList sentences;
    QStringList works;
};

QString milliseconds(double seconds)
{
    return QString::number(1000 * seconds, 'g', 4);
}

QString featureWords(const Parameters& used)
{
    const QString kind = used.text(keys::features), bands = used.text(keys::bands);
    if (kind == "robust")
        return Tr::tr("spectra in %1 mel-like bands, less a running estimate of the noise").arg(bands);
    if (kind == "mel")
        return Tr::tr("spectra in %1 mel bands").arg(bands);
    if (kind == "mfcc")
        return Tr::tr("cepstral coefficients of %1 mel bands").arg(bands);
    if (kind == "pcen")
        return Tr::tr("%1 mel bands after per-channel energy normalisation").arg(bands);
    return Tr::tr("smoothed and normalised spectra in decibels");
}

void describeTopics(const Analysis& analysis, Prose& prose)
{
    const Parameters& used = analysis.fitted;
    double totalS = 0;
    for (const RecordingTopics& recording : analysis.recordings)
        totalS += recording.durationS;
    prose.sentences
        << Tr::tr("We analysed %1 min of audio (number of recordings: %2) with Refrain %3 (preset “%4”, random "
                  "seed %5), which builds on the topic model of Bergamaschi (2018).")
               .arg(totalS / 60, 0, 'g', 4)
               .arg(analysis.recordings.size())
               .arg(REFRAIN_VERSION, used.preset(), used.text(keys::seed))
        << Tr::tr("Sound from %1 to %2 Hz, at a sample rate of %3 Hz, was cut into Hann windows of %4 ms "
                  "every %5 ms and described by %6.")
               .arg(used[keys::minHz])
               .arg(used[keys::maxHz])
               .arg(used.text(keys::sampleRate), milliseconds(used[keys::windowS]), milliseconds(used[keys::hopS]),
                    featureWords(used))
        << Tr::tr("These were quantised to %1 words by mini-batch k-means (Sculley 2010) and grouped into "
                  "documents of %2 s.")
               .arg(analysis.vocabulary.size())
               .arg(used[keys::documentS])
        << Tr::tr("Latent Dirichlet allocation (Blei et al. 2003) with %1 topics (α = %2, β = %3) was "
                  "fitted in %4 sweeps of collapsed Gibbs sampling (Griffiths & Steyvers 2004).")
               .arg(analysis.topics.topicCount())
               .arg(used[keys::alpha])
               .arg(used[keys::beta])
               .arg(used[keys::sweeps]);
    if (learnedFromExcerpts(used))
        prose.sentences << Tr::tr("The model was learned from about %1 h of evenly spread excerpts, and then applied "
                                  "to the whole recordings.")
                               .arg(used[keys::trainingHours], 0, 'g', 3);
    prose.works << bergamaschi << sculley << blei << griffiths;
    if (used[keys::radius] > 0) {
        prose.sentences << Tr::tr("Topics were smoothed in time over a neighbourhood of %1 documents (Girdhar et al. "
                                  "2014).")
                               .arg(2 * used[keys::radius] + 1);
        prose.works << girdhar;
    }
    if (analysis.requested.isAutomatic(keys::topics)) {
        prose.sentences << Tr::tr("The number of topics came from a Chinese restaurant process (γ = %1; Teh et al. "
                                  "2006).")
                               .arg(used[keys::gamma]);
        prose.works << teh;
    }
}

QString unitSentence(const Analysis& analysis)
{
    if (!analysis.hasUnitModel)
        return Tr::tr("Units were taken as runs of documents with the same strongest topic.");
    const QString found = Tr::tr("Units were detected as runs of sound above a running noise estimate (sensitivity %1)")
                              .arg(analysis.fitted[keys::sensitivity]);
    if (!analysis.exampleNames.isEmpty())
        return found + Tr::tr(" and named from labelled examples by kernel ridge regression.");
    return found + Tr::tr(" and sorted into %1 types by hierarchical clustering of their spectrogram descriptors.")
                       .arg(typeCount(analysis));
}

/// What --set needs, on top of the preset, to give the same result.
QString changedSettings(const Parameters& requested)
{
    QStringList changes;
    for (const Setting& parameter : parameterTable().rows)
        if (parameter.name != "seed" && requested.isChanged(parameter.name))
            changes << parameter.name + '=' + requested.text(parameter.name);
    return changes.isEmpty() ? Tr::tr("All settings were the preset's.")
                             : Tr::tr("Settings that differ from the preset: %1.").arg(changes.join(", "));
}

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
    if (source.analysis) {
        describeTopics(*source.analysis, prose);
        prose.sentences << unitSentence(*source.analysis) << changedSettings(source.analysis->requested);
    }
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
