#include "core/demo/DemoSong.h"

#include "core/base/Parallel.h"
#include "core/base/Random.h"

#include <array>
#include <cmath>
#include <complex>
#include <numbers>

namespace refrain {
namespace {

constexpr double rate = DemoSong::sampleRate;
constexpr double turn = 2 * std::numbers::pi;

struct Timbre {
    const char* name;
    double seconds;
    std::array<double, 3> pitchHz; ///< The pitch at the start, the middle and the end.
    int harmonics;
    double falloff;    ///< Each harmonic's amplitude relative to the one below.
    double vibrato;    ///< The vibrato's depth, as a fraction of the pitch.
    double pulsesPerS; ///< 0 for a continuous sound.
};

constexpr Timbre upSweep{"up-sweep", 1.1, {420, 590, 880}, 3, 0.3, 0.004, 0};
constexpr Timbre downSweep{"down-sweep", 1.1, {880, 590, 420}, 3, 0.3, 0.004, 0};
constexpr Timbre tone{"tone", 1.1, {610, 620, 610}, 3, 0.3, 0.006, 0};
constexpr Timbre moan{"moan", 2.0, {135, 165, 120}, 7, 0.7, 0.012, 0};
constexpr Timbre cry{"cry", 1.3, {1150, 1600, 1350}, 2, 0.25, 0.025, 0};
constexpr Timbre whoop{"whoop", 0.45, {110, 160, 340}, 4, 0.5, 0, 0};
constexpr Timbre pulses{"pulses", 1.4, {78, 84, 74}, 12, 0.85, 0.03, 17};

const std::vector<std::vector<const Timbre*>> themePhrases = {{&moan, &upSweep, &upSweep},
                                                              {&tone, &downSweep, &downSweep, &pulses},
                                                              {&cry, &cry, &whoop, &whoop, &whoop},
                                                              {&pulses, &tone, &moan}};

struct Utterance {
    const Timbre* timbre;
    double pitchScale;
    double amplitude;
};

void sing(const Utterance& utterance, std::span<float> out)
{
    const Timbre& timbre = *utterance.timbre;
    const auto& [start, middle, end] = timbre.pitchHz;
    double phase = 0;
    for (std::size_t i = 0; i < out.size(); ++i) {
        const double t = static_cast<double>(i) / rate, x = static_cast<double>(i) / static_cast<double>(out.size());
        const double contour = start * (1 - x) * (1 - 2 * x) + 4 * middle * x * (1 - x) + end * x * (2 * x - 1);
        phase += turn * contour * utterance.pitchScale * (1 + timbre.vibrato * std::sin(turn * 5.5 * t)) / rate;
        double envelope = std::min({1.0, x / 0.08, (1 - x) / 0.12});
        if (timbre.pulsesPerS > 0)
            envelope *= 1.6 * std::pow(std::sin(turn / 2 * timbre.pulsesPerS * t), 4);
        const std::complex<double> step = std::polar(1.0, phase);
        std::complex<double> harmonic = step;
        double sum = 0;
        for (int h = 0; h < timbre.harmonics; ++h, harmonic *= step * timbre.falloff)
            sum += harmonic.imag();
        out[i] = static_cast<float>(utterance.amplitude * envelope * sum * std::sqrt(1 - timbre.falloff));
    }
}

/// Adds surface and bottom reflections, which fade into a faint tail.
void addEchoes(std::vector<float>& samples, Random& random)
{
    const std::vector<float> direct = samples;
    for (int echo = 0; echo < 14; ++echo) {
        const double delayS = 0.03 + 0.025 * echo + random.uniform(0, 0.02);
        const auto gain = static_cast<float>((echo % 2 ? 0.2 : -0.2) * std::exp(-delayS / 0.1));
        const auto delay = static_cast<std::size_t>(delayS * rate);
        for (std::size_t i = delay; i < samples.size(); ++i)
            samples[i] += gain * direct[i - delay];
    }
}

/// Adds rumble and hiss that rise and fall with the swell, and the occasional snap of a shrimp.
void addSea(std::vector<float>& samples, Random& random)
{
    double rumble = 0, wash = 0, snap = 0, swell = 1;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        if (i % 160 == 0) {
            const double t = static_cast<double>(i) / rate;
            swell = 1 + 0.15 * std::sin(turn * t / 11) + 0.2 * std::sin(turn * t / 67);
            snap += random.uniform() < 0.002 ? random.uniform(0.01, 0.05) : 0;
        }
        const double white = random.uniform(-1, 1);
        rumble += 0.03 * (white - rumble);
        wash += 0.35 * (white - wash);
        snap = snap > 1e-6 ? snap * 0.97 : 0;
        samples[i] += static_cast<float>(swell * (0.09 * rumble + 0.014 * wash + 0.002 * white) + snap * white);
    }
}

} // namespace

DemoSong DemoSong::synthesise(std::uint64_t seed, const Task& task)
{
    Random random(seed);
    DemoSong song;
    std::vector<Utterance> utterances;
    double now = 3;
    for (int sung = 0, phrase = 0; sung < 8; ++sung) {
        const int theme = sung % 4;
        for (Index repeats = 3 + random.below(2); repeats > 0; --repeats) {
            ++phrase;
            for (const Timbre* timbre : themePhrases[theme]) {
                const Utterance utterance{timbre, random.uniform(0.96, 1.04), random.uniform(0.1, 0.22)};
                const auto [low, high] = std::minmax_element(timbre->pitchHz.begin(), timbre->pitchHz.end());
                const double endS = now + timbre->seconds * random.uniform(0.88, 1.12);
                song.units.push_back({now, endS, std::round(0.9 * *low * utterance.pitchScale),
                                      std::round(1.05 * *high * timbre->harmonics * utterance.pitchScale), timbre->name,
                                      phrase, static_cast<char>('A' + theme)});
                utterances.push_back(utterance);
                now = endS + random.uniform(0.65, 0.95);
            }
            now += random.uniform(0.6, 0.9);
        }
        now += theme == 3 ? 4 : 0;
    }
    song.samples.resize(static_cast<std::size_t>(now * rate));
    parallelFor(std::ssize(utterances), task.part(0, 0.6), [&](Index i) {
        const auto first = static_cast<std::size_t>(song.units[i].onsetS * rate);
        sing(utterances[i],
             std::span(song.samples).subspan(first, static_cast<std::size_t>(song.units[i].offsetS * rate) - first));
    });
    addEchoes(song.samples, random);
    task.progress(0.8);
    addSea(song.samples, random);
    return song;
}

} // namespace refrain
