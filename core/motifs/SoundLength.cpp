#include "core/motifs/SoundLength.h"

#include "core/motifs/Windows.h"

#include <algorithm>

namespace refrain {

std::vector<SoundRun> soundRuns(MatrixView frames, float faintValue)
{
    constexpr Index gapInNotes = 2; // A longer gap than this many notes ends a run.
    const std::vector<float> energies = windowEnergies(frames, 1);
    if (energies.empty())
        return {};
    std::vector<float> sorted = energies;
    const auto loud = sorted.begin() + std::ssize(sorted) / 100;
    std::nth_element(sorted.begin(), loud, sorted.end(), std::greater());
    const float threshold = std::max(*loud / 10, 2 * faintValue * faintValue * static_cast<float>(frames.cols));

    std::vector<SoundRun> runs;
    Index lastEnd = 0, lastNote = 0;
    for (Index frame = 0; frame < frames.rows; ++frame) {
        const Index first = frame;
        double energy = 0;
        while (frame < frames.rows && energies[frame] > threshold)
            energy += energies[frame++];
        const Index note = frame - first;
        if (note == 0)
            continue;
        if (runs.empty() || first - lastEnd > gapInNotes * std::min(note, lastNote))
            runs.push_back({note, energy});
        else
            runs.back() = {runs.back().frames + frame - lastEnd, runs.back().energy + energy};
        lastEnd = frame;
        lastNote = note;
    }
    return runs;
}

Index typicalRunFrames(std::vector<SoundRun> runs)
{
    std::ranges::stable_sort(runs, {}, &SoundRun::frames);
    double left = 0;
    for (const SoundRun& run : runs)
        left += run.energy / 2;
    for (const SoundRun& run : runs) {
        left -= run.energy;
        if (left <= 0)
            return run.frames;
    }
    return 0;
}

} // namespace refrain
