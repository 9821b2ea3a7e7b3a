#include "tests/training/Synthetic.h"

#include <numbers>

namespace refrain {
namespace {

constexpr double turn = 2 * std::numbers::pi;

/// A call's pitch, in cycles a sample, and its amplitude, at each quarter of a frame.
struct Contour {
    std::vector<double> pitch;
    std::vector<double> amplitude;
};

Contour randomContour(Index frames, double pitch, Dice& dice)
{
    const Index steps = 4 * frames;
    const double slope = dice.normal() * (dice.chance(0.4) ? 0.7 : 0.15), bend = dice.normal() * 0.4 * dice.uniform();
    const double hook = dice.chance(0.25) ? dice.normal() * 0.7 : 0, hookAt = dice.chance(0.5) ? 0 : 1;
    const double jump = dice.chance(0.15) ? dice.normal() * 0.3 : 0, jumpAt = dice.uniform();
    const double wobble = dice.logUniform(0.003, 0.12), roughness = dice.uniform(0, 0.6);
    const std::vector<float> wobbles = dice.wander(steps, dice.logUniform(6, 150));
    const std::vector<float> swells = dice.wander(steps, dice.logUniform(15, 200));
    const double trillSteps = dice.chance(0.3) ? dice.logUniform(12, 110) : 0, duty = dice.uniform(0.3, 1);
    const double chirp = dice.normal() * 0.3, attack = dice.logUniform(0.02, 0.5), release = dice.logUniform(0.03, 0.5);
    Contour contour;
    for (Index step = 0; step < steps; ++step) {
        const double at = (static_cast<double>(step) + 0.5) / static_cast<double>(steps);
        double shift = slope * (at - 0.5) + 2 * bend * (at - 0.5) * (at - 0.5) + wobble * wobbles[step] +
                       hook * std::exp(-8 * std::abs(at - hookAt)) + (at > jumpAt ? jump : 0);
        double level = std::min({at / attack, (1 - at) / release, 1.0}) * std::exp(roughness * swells[step]);
        if (trillSteps > 0) {
            const double phase = std::fmod(static_cast<double>(step) / trillSteps, 1) / duty;
            shift += chirp * std::min(phase, 1.0);
            level *= phase < 1 ? std::sin(std::numbers::pi * phase) : 0;
        }
        contour.pitch.push_back(pitch * std::exp(shift));
        contour.amplitude.push_back(level);
    }
    return contour;
}

/// Returns a whistle or a stack of harmonics, with a random strength for each.
std::vector<float> harmonicCall(const Contour& contour, Index stepSamples, Dice& dice)
{
    const Index count = dice.chance(0.3) ? 1 : static_cast<Index>(dice.logUniform(2, 40));
    const double strongest = dice.chance(0.5) ? 1 : dice.logUniform(1, static_cast<double>(count) + 0.01);
    const double fallDb = dice.uniform(3, 20), spreadDb = dice.uniform(1, 7);
    std::vector<double> gains;
    for (Index k = 1; k <= count; ++k)
        gains.push_back(std::sqrt(
            powerOf(spreadDb * dice.normal() - fallDb * std::abs(std::log2(static_cast<double>(k) / strongest)))));
    std::vector<float> sound;
    double phase = 0;
    for (std::size_t step = 0; step + 1 < contour.pitch.size(); ++step) {
        const Index audible = std::min(count, static_cast<Index>(0.49 / contour.pitch[step]));
        for (Index i = 0; i < stepSamples; ++i) {
            const double between = static_cast<double>(i) / static_cast<double>(stepSamples);
            phase += turn * std::lerp(contour.pitch[step], contour.pitch[step + 1], between);
            const double twiceCosine = 2 * std::cos(phase);
            double sum = 0, previous = 0, sine = std::sin(phase);
            for (Index k = 0; k < audible; ++k) {
                sum += gains[k] * sine;
                previous = std::exchange(sine, twiceCosine * sine - previous);
            }
            sound.push_back(
                static_cast<float>(sum * std::lerp(contour.amplitude[step], contour.amplitude[step + 1], between)));
        }
    }
    return sound;
}

/// Returns a grunt, purr or scream: pulses or breath through a few resonances.
std::vector<float> resonantCall(const Contour& contour, Index stepSamples, double centre, Dice& dice)
{
    const bool breathOnly = dice.chance(0.2);
    const double breath = breathOnly ? 1 : dice.logUniform(0.01, 0.5), jitter = dice.logUniform(0.003, 0.15);
    const double pulseShare = dice.logUniform(0.015, 0.4), glide = dice.uniform();
    const Index samples = std::ssize(contour.pitch) * stepSamples;
    std::vector<float> source(samples), sound(samples);
    double phase = 0;
    for (Index i = 0; i < samples; ++i) {
        const double rate = pulseShare * contour.pitch[i / stepSamples];
        double value = breath * dice.uniform(-1.7, 1.7) * std::sqrt(rate);
        if (phase += rate; phase >= 1 && !breathOnly) {
            phase += jitter * dice.normal() - 1;
            value += 1;
        }
        source[i] = static_cast<float>(value * contour.amplitude[i / stepSamples]);
    }
    for (Index formant = 1 + dice.below(5); formant > 0; --formant) {
        const double own = centre * (formant == 1 ? 1 : dice.logUniform(1.3, 12));
        const double gain = formant == 1 ? 1 : dice.logUniform(0.1, 1) / std::sqrt(own / centre);
        const double radius = std::exp(-std::numbers::pi * own / dice.logUniform(breathOnly ? 3 : 1.5, 12));
        std::array<double, 4> state{};
        for (Index step = 0; step < std::ssize(contour.pitch) && own < 0.45; ++step) {
            const double angle = turn * std::min(own * std::pow(contour.pitch[step] / centre, glide), 0.47);
            const double feedback = 2 * radius * std::cos(angle), scale = 2 * (1 - radius) * std::sin(angle);
            for (Index i = step * stepSamples; i < (step + 1) * stepSamples; ++i) {
                double value = source[i];
                for (const Index stage : {0, 2}) {
                    value = scale * value + feedback * state[stage] - radius * radius * state[stage + 1];
                    state[stage + 1] = std::exchange(state[stage], value);
                }
                sound[i] += static_cast<float>(gain * value);
            }
        }
    }
    return sound;
}

/// Adds to each band a decaying echo of itself, which fades in and out as a real one does.
void reverberate(Matrix& power, Dice& dice)
{
    const auto decay = static_cast<float>(std::exp(-1 / dice.logUniform(1.5, 25)));
    const float strength = powerOf(dice.uniform(-22, 3)) * (1 - decay);
    for (Index band = 0; band < power.cols(); ++band) {
        const std::vector<float> fading = dice.wander(power.rows(), 3);
        float stored = 0;
        for (Index frame = 0; frame < power.rows(); ++frame) {
            const float direct = power(frame, band);
            power(frame, band) += strength * stored * powerOf(3.5 * fading[frame]);
            stored = decay * stored + direct + 1e-20F;
        }
    }
}

} // namespace

Matrix syntheticCalls(const ForegroundSettings& view, Index frames, std::span<const float> floor, Dice& dice)
{
    const Stft stft = view.stft();
    const FilterBank bank = view.filterBank();
    const Index bands = bank.bands(), stepSamples = stft.hopSamples() / 4;
    Matrix scene(frames, bands);
    const double meanGap = dice.logUniform(25, 500), typicalDb = dice.uniform(5, 28);
    for (Index start = dice.below(100); start < frames;) {
        const auto length = static_cast<Index>(dice.chance(0.8) ? dice.logUniform(20, 180) : dice.logUniform(6, 320));
        const double centre =
            bank.centreHz(dice.uniform(1.5, static_cast<double>(bands) * dice.uniform(0.3, 1))) / view.sampleRate;
        const Contour contour = randomContour(length, centre, dice);
        const std::vector<float> sound = dice.chance(0.65) ? harmonicCall(contour, stepSamples, dice)
                                                           : resonantCall(contour, stepSamples, centre, dice);
        Matrix power = bank.power(stft, sound);
        // The level is that of the call's best eight frames, in their best band.
        float peak = 1e-12F;
        for (Index frame = 0; frame < power.rows(); frame += 8) {
            for (Index band = 0; band < bands; ++band) {
                float sum = 0;
                for (Index i = frame; i < std::min(frame + 8, power.rows()); ++i)
                    sum += power(i, band) /= floor[band];
                peak = std::max(peak, sum / 8);
            }
        }
        const float gain = powerOf(std::max(typicalDb + 6 * dice.normal(), 4.0)) / peak;
        for (Index frame = 0; frame < std::min(power.rows(), frames - start); ++frame)
            for (Index band = 0; band < bands; ++band)
                scene(start + frame, band) += gain * power(frame, band);
        start += (dice.chance(0.1) ? length / 2 : length) + static_cast<Index>(-meanGap * std::log(1 - dice.uniform()));
    }
    if (dice.chance(0.75))
        reverberate(scene, dice);
    return scene;
}

} // namespace refrain
