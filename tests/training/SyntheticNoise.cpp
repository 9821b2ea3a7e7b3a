#include "tests/training/Synthetic.h"

namespace refrain {
namespace {

/// Makes the noises of one scene. Each adds to `gains`, the power of every cell relative to the steady background.
struct NoiseMaker {
    Matrix gains;
    Dice& dice;

    /// Returns a spectrum with its top at `top`, a share of the bands, which falls by `fallDb` over all of them.
    std::vector<float> spectrum(double top, double fallDb, double rippleDb)
    {
        std::vector<float> shape = dice.wander(gains.cols(), dice.logUniform(1, 8));
        for (Index band = 0; band < gains.cols(); ++band) {
            const double away = std::abs(static_cast<double>(band) / static_cast<double>(gains.cols()) - top);
            shape[band] = powerOf(rippleDb * shape[band] - fallDb * away);
        }
        return shape;
    }

    void add(Index frame, float level, const std::vector<float>& shape)
    {
        for (Index band = 0; frame >= 0 && frame < gains.rows() && band < gains.cols(); ++band)
            gains(frame, band) += level * shape[band];
    }

    /// Adds a sound that starts at once and decays, sooner in the higher bands.
    void addImpact(Index start, float level, double decayFrames, const std::vector<float>& shape)
    {
        const double damping = dice.uniform(0, 4);
        add(start - 1, 0.2F * level, shape);
        for (Index band = 0; band < gains.cols(); ++band) {
            const double speed = 1 + damping * static_cast<double>(band) / static_cast<double>(gains.cols());
            const auto decay = static_cast<float>(std::exp(-speed / std::max(decayFrames, 0.5)));
            float power = level * shape[band];
            for (Index frame = start; frame < gains.rows() && power > 0.05F; ++frame, power *= decay)
                gains(frame, band) += power;
        }
    }

    /// Adds a sound that swells and fades, unevenly.
    void addSwell(Index start, Index length, float level, double roughDb, const std::vector<float>& shape)
    {
        const std::vector<float> rough = dice.wander(length, dice.logUniform(2, 30));
        const double top = dice.uniform(0.1, 0.8), sharpness = dice.uniform(0.5, 3);
        for (Index i = 0; i < length; ++i) {
            const double at = (static_cast<double>(i) + 0.5) / static_cast<double>(length);
            const auto rise = static_cast<float>(std::pow(std::min(at / top, (1 - at) / (1 - top)), sharpness));
            add(start + i, level * rise * powerOf(roughDb * rough[i]), shape);
        }
    }

    /// Calls `event` with the random starts of events that are, on average, between these numbers of frames apart.
    void scatter(double leastGap, double mostGap, auto event)
    {
        const double meanGap = dice.logUniform(leastGap, mostGap);
        const auto gap = [&] { return -meanGap * std::log(1 - dice.uniform()); };
        for (double at = gap(); at < static_cast<double>(gains.rows()); at += gap())
            event(static_cast<Index>(at));
    }

    void gusts()
    {
        const double top = dice.uniform(), levelDb = dice.uniform(0, 16);
        scatter(120, 700, [&](Index start) {
            addSwell(start, static_cast<Index>(dice.logUniform(25, 450)), powerOf(levelDb + 3 * dice.normal()),
                     dice.uniform(0, 3), spectrum(top + 0.2 * dice.normal(), dice.uniform(0, 22), dice.uniform(0, 2)));
        });
    }

    void rumbles()
    {
        const double fallDb = dice.logUniform(25, 250), levelDb = dice.uniform(5, 27), top = dice.uniform(-0.05, 0.12);
        scatter(15, 300, [&](Index start) {
            const std::vector<float> shape = spectrum(top, fallDb * dice.logUniform(0.6, 1.6), dice.uniform(0, 3));
            const float level = powerOf(levelDb + 5 * dice.normal());
            if (dice.chance(0.6))
                addSwell(start, static_cast<Index>(dice.logUniform(6, 250)), level, dice.uniform(1, 6), shape);
            else
                addImpact(start, level, dice.logUniform(1, 15), shape);
        });
    }

    void clicks()
    {
        const double top = dice.uniform(0.4, 1.1), fallDb = dice.uniform(0, 35), levelDb = dice.uniform(0, 16);
        const double spreadDb = dice.uniform(3, 9);
        scatter(1.5, 80, [&](Index start) {
            addImpact(start, powerOf(levelDb + spreadDb * dice.normal()), dice.logUniform(0.5, 2),
                      spectrum(top + 0.1 * dice.normal(), fallDb, 2));
        });
    }

    /// Adds bursts of loud clicks, as of shrimp or heavy rain, and the faint pings of single drops.
    void crackle()
    {
        const double top = dice.uniform(0.3, 1), fallDb = dice.uniform(0, 50), levelDb = dice.uniform(5, 25);
        scatter(30, 400, [&](Index start) {
            const double meanGap = dice.logUniform(1.5, 10), burstDb = levelDb + 4 * dice.normal();
            for (auto left = static_cast<int>(dice.logUniform(2, 40)); left > 0; --left) {
                addImpact(start, powerOf(burstDb + 6 * dice.normal()), dice.logUniform(0.5, 4),
                          spectrum(top + 0.15 * dice.normal(), fallDb, dice.uniform(1, 5)));
                start += static_cast<Index>(-meanGap * std::log(1 - dice.uniform()));
            }
        });
        scatter(30, 600, [&](Index start) {
            addImpact(start, powerOf(dice.uniform(5, 20)), dice.logUniform(0.7, 4),
                      spectrum(dice.uniform(), dice.logUniform(50, 300), 2));
        });
    }

    void blasts()
    {
        scatter(200, 900, [&](Index start) {
            const std::vector<float> shape = spectrum(dice.uniform(0, 0.5), dice.uniform(0, 45), dice.uniform(0, 4));
            float level = powerOf(dice.uniform(12, 45));
            addImpact(start, level * powerOf(dice.uniform(-25, -5)), dice.logUniform(4, 30), shape);
            for (Index echo = dice.below(5); echo >= 0; --echo, start += 2 + dice.below(10), level *= 0.5F)
                addImpact(start, level, dice.logUniform(0.7, 8), shape);
        });
    }

    /// Adds bursts of knocks on one object, such as a mooring, which rings at the same frequencies each time.
    void knocks()
    {
        const std::vector<float> shape = spectrum(dice.uniform(0, 0.4), dice.uniform(10, 60), dice.uniform(2, 6));
        const double levelDb = dice.uniform(-2, 16), decayFrames = dice.logUniform(1, 12);
        scatter(50, 400, [&](Index start) {
            for (auto left = static_cast<int>(dice.logUniform(1, 14)); left > 0; --left, start += 2 + dice.below(28))
                addImpact(start, powerOf(levelDb + 5 * dice.normal()), decayFrames, shape);
        });
    }

    /// Adds the steady lines of an engine, which fade in and out.
    void hum()
    {
        for (Index line = dice.below(8); line >= 0; --line) {
            const Index band = dice.below(gains.cols() - 1);
            const auto upper = static_cast<float>(dice.uniform());
            const double levelDb = dice.uniform(0, 20), fadingDb = dice.uniform(0.5, 3.5);
            const std::vector<float> fading = dice.wander(gains.rows(), dice.logUniform(30, 300));
            for (Index frame = 0; frame < gains.rows(); ++frame) {
                const float level = powerOf(levelDb + fadingDb * fading[frame]);
                gains(frame, band) += (1 - upper) * level;
                gains(frame, band + 1) += upper * level;
            }
        }
    }

    /// Makes the whole background wax and wane in slowly moving stripes, as that of a passing ship does.
    void stripes()
    {
        for (int pattern = 0; pattern < 3; ++pattern) {
            const double depthDb = dice.uniform(0.3, 2.2), drift = dice.normal() * 0.015;
            const std::vector<float> overTime = dice.wander(gains.rows(), dice.logUniform(50, 350));
            const std::vector<float> overBands = dice.wander(512, pattern == 0 ? 60 : dice.logUniform(1.5, 10));
            for (Index frame = 0; frame < gains.rows(); ++frame) {
                const double shift = 224 + drift * static_cast<double>(frame);
                const auto whole = static_cast<Index>(shift);
                for (Index band = 0; band < gains.cols(); ++band)
                    gains(frame, band) *=
                        powerOf(depthDb * overTime[frame] * (pattern == 0 ? 2 : 1) *
                                std::lerp(overBands[whole + band], overBands[whole + band + 1], shift - whole));
            }
        }
    }
};

} // namespace

Matrix syntheticNoise(Index frames, Index bands, Dice& dice)
{
    NoiseMaker maker{Matrix(frames, bands, 1), dice};
    for (const auto noise : {&NoiseMaker::hum, &NoiseMaker::stripes, &NoiseMaker::gusts, &NoiseMaker::rumbles,
                             &NoiseMaker::clicks, &NoiseMaker::crackle, &NoiseMaker::blasts, &NoiseMaker::knocks}) {
        if (dice.chance(0.25))
            (maker.*noise)();
    }
    return std::move(maker.gains);
}

} // namespace refrain
