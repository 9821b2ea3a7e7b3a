#include "core/features/Cens.h"
#include "tests/support/Support.h"

using namespace refrain;
using namespace refrain::test;

class CensTest : public QObject {
    Q_OBJECT

    static constexpr int hop = 2176;

    static double hzOf(double bin) { return ConstantQ::lowestHz * std::exp2(bin / ConstantQ::binsPerOctave); }

    static std::vector<float> tone(double hz, Index seconds)
    {
        std::vector<float> samples(seconds * ConstantQ::sampleRate);
        for (Index i = 0; i < std::ssize(samples); ++i)
            samples[i] = static_cast<float>(std::sin(2 * std::numbers::pi * hz * double(i) / ConstantQ::sampleRate));
        return samples;
    }

private Q_SLOTS:
    /// Each filter applied at the full rate, without halvings or chunks.
    void constantQMatchesItsDefinition()
    {
        const Matrix noise = randomMatrix(1, Index(12) * ConstantQ::sampleRate, 1);
        const Matrix magnitudes = constantQMagnitudes(Samples::of(noise.values()), hop, 0.2);
        QCOMPARE(magnitudes.rows(), 1 + noise.cols() / hop);
        for (const Index frame : {30, 77, 78}) {
            for (Index bin = 0; bin < magnitudes.cols(); bin += 25) {
                const double period = ConstantQ::sampleRate / hzOf(double(bin) + 0.2), length = 51.944 * period;
                double re = 0, im = 0;
                for (auto offset = -Index(length / 2); offset <= Index(length / 2); ++offset) {
                    const double turn = 2 * std::numbers::pi * double(offset);
                    const double value = noise(0, frame * hop + offset) * (1 + std::cos(turn / length));
                    re += value * std::cos(turn / period), im += value * std::sin(turn / period);
                }
                QVERIFY(std::abs(magnitudes(frame, bin) - std::hypot(re, im) / std::sqrt(length)) < 0.01);
            }
        }
    }

    void tuningFollowsADetunedTone()
    {
        for (const double detuning : {-0.3, 0.0, 0.25})
            QVERIFY(std::abs(estimateTuning(Samples::of(tone(hzOf(230 + detuning), 2))) - detuning) < 0.03);
    }

    void aNoteFillsItsPitchClassInAnyOctave()
    {
        constexpr Index a = 9;
        for (const double hz : {110.0, 440.0, 3520.0})
            QVERIFY(chromaCens(Samples::of(tone(hz, 6)), hop)(30, a) > 0.99);
    }

    void silenceGivesZeros()
    {
        QVERIFY(chromaCens(Samples::of(std::vector<float>(5000)), hop) == Matrix(3, pitchClasses));
    }
};

REFRAIN_TEST(CensTest)
#include "CensTest.moc"
