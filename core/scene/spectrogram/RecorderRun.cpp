#include "core/scene/spectrogram/RecorderRun.h"

#include "core/audio/OpenSamples.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace refrain {
namespace {

constexpr double longestBreakS = 24 * 3600;
constexpr double longestOverlapS = 2; // Recorders give their times in whole seconds.

QString recorderOf(const Recording& recording)
{
    static const QRegularExpression timeOrCount(R"(\d{6,}|\d+$)");
    const QFileInfo file(recording.path);
    return QString("%1 %2 ").arg(recording.info.sampleRate).arg(recording.info.channels) + file.path() + '/' +
           file.completeBaseName().remove(timeOrCount);
}

} // namespace

RecorderRun recorderRunOf(const ProjectState& project, const Recording& recording)
{
    if (!recording.info.startTime)
        return {{recording}};
    const QString recorder = recorderOf(recording);
    RecorderRun files = {{recording}};
    for (const Recording& other : project.recordings)
        if (other.id != recording.id && other.info.startTime && recorderOf(other) == recorder)
            files.push_back(
                {other, static_cast<double>(recording.info.startTime->msecsTo(*other.info.startTime)) / 1000});
    std::ranges::sort(files, {}, [](const RunFile& file) { return std::pair(file.startS, file.recording.id); });

    const auto follows = [](const RunFile& earlier, const RunFile& later) {
        const double breakS = later.startS - earlier.endS();
        return later.startS > earlier.startS && breakS >= -longestOverlapS && breakS <= longestBreakS;
    };
    auto first = std::ranges::find(files, recording.id, [](const RunFile& file) { return file.recording.id; });
    auto end = first + 1;
    while (first != files.begin() && follows(first[-1], *first))
        --first;
    while (end != files.end() && follows(end[-1], *end))
        ++end;
    RecorderRun run(first, end);
    for (RunFile& file : run)
        file.startS -= first->startS;
    return run;
}

Samples runSamples(const RecorderRun& run, int channel)
{
    if (run.size() == 1)
        return streamSamples(run.front().recording.sound(), channel, 0);
    const auto firstSample = [rate = run.front().recording.info.sampleRate](const RunFile& file) -> Index {
        return std::llround(file.startS * rate);
    };
    return {firstSample(run.back()) + run.back().recording.info.frames,
            [=](Index first, Index end, Buffer<float>& scratch) {
                scratch.assign(end - first, 0.F);
                for (const RunFile& file : run) {
                    const Index start = firstSample(file), from = std::max(first, start),
                                to = std::min(end, start + file.recording.info.frames);
                    if (from < to) // Opened for each read, since a run can have more files than may be open at once.
                        AudioFile(file.recording.sound(), channel)
                            .read(from - start, std::span(scratch).subspan(from - first, to - from));
                }
                return std::span<const float>(scratch);
            }};
}

} // namespace refrain
