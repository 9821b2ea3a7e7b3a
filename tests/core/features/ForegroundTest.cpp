#include "core/features/Foreground.h"
#include "core/features/NoiseFloor.h"
#include "core/features/SongFrames.h"
#include "core/features/SpectrumKernels.h"
#include "tests/support/Support.h"

#include <numeric>

using namespace refrain;
using namespace refrain::test;

class ForegroundTest : public QObject {
    Q_OBJECT

    static Foreground foregroundOf(const Matrix& signal)
    {
        const ForegroundSettings settings;
        return separateForeground(bandPower(signal.values(), settings.stft(), settings.filterBank()), settings);
    }

    static float highestDb(const Foreground& foreground, double fromS, double toS)
    {
        const ForegroundSettings settings;
        const Matrix part(foreground.aboveNoiseDb.middleRows(settings.frames(fromS), settings.frames(toS - fromS)));
        return std::ranges::max(part.values());
    }

    /// 40 s of noise that rises by 20 dB at 20 s, with a tone from 8 to 10 s and a click at 14 s.
    static Matrix sea()
    {
        Matrix signal = randomMatrix(1, 40 * 8000, 3);
        for (Index i = 20 * 8000; i < signal.cols(); ++i)
            signal(0, i) *= 10;
        for (Index i = 8 * 8000; i < 10 * 8000; ++i)
            signal(0, i) += static_cast<float>(3 * std::sin(0.3 * i));
        signal(0, 14 * 8000) = 500;
        return signal;
    }

private Q_SLOTS:
    void theFloorMatchesItsDefinition()
    {
        Matrix levels = randomMatrix(60, 11, 1);
        for (float& level : levels.values())
            level = std::round(3 * level); // With ties.
        const auto expected = [&](Index row, Index col, Index window, Index rank) {
            float highest = -100;
            for (Index start = row - window + 1 + rank; start <= row - rank; ++start) {
                std::vector<float> values(window);
                for (Index i = 0; i < window; ++i)
                    values[i] = levels(std::clamp<Index>(start, 0, levels.rows() - window) + i, col);
                std::ranges::sort(values);
                highest = std::max(highest, values[rank]);
            }
            return highest;
        };
        onEveryInstructionSet([&] {
            for (const Index window : {1, 2, 9, 20, 59, 60}) {
                const Matrix floor = noiseFloor(levels, window, 0.25);
                for (Index col = 0; col < levels.cols(); ++col)
                    for (Index row = 0; row < levels.rows(); ++row)
                        QCOMPARE(floor(row, col), expected(row, col, window, (window - 1) / 4));
            }
        });
    }

    void bandSumsMatchTheirDefinition()
    {
        const Matrix bins = randomMatrix(1, 14, 1), weights = randomMatrix(1, 14, 2);
        std::vector<BandWeights::Band> bands;
        std::vector<float> expected;
        for (const auto& [first, count] : {std::pair(0, 14), {3, 1}, {14, 0}, {13, 1}, {5, 9}, {2, 4}, {9, 5}}) {
            bands.push_back({first, {weights.data(), weights.data() + count}});
            expected.push_back(std::inner_product(weights.data(), weights.data() + count, bins.data() + first, 0.F));
        }
        onEveryInstructionSet([&] {
            std::vector<float> sums(bands.size());
            BandWeights(bands, bins.cols()).sum(bins.values(), sums);
            QVERIFY(largestDifference(sums, expected) < 1e-5);
        });
    }

    void noiseSubtractionAndMeanAmplitudeMatchTheirDefinitions()
    {
        Matrix levels = randomMatrix(16, 19, 1);
        const Matrix mean = randomMatrix(1, 19, 2), ceiling = randomMatrix(1, 19, 3);
        for (Index i = 0; i < std::ssize(levels.values()); ++i)
            levels.values()[i] += static_cast<float>(i) / 40 - 2;
        onEveryInstructionSet([&] {
            Matrix above = levels;
            std::vector<float> swell(levels.rows()), amplitudeDb(levels.rows(), 0.5F);
            subtractNoise(above.values(), mean.values(), ceiling.values(), 4, swell);
            meanAmplitudeDb(levels, amplitudeDb);
            for (Index frame = 0; frame < levels.rows(); ++frame) {
                std::vector<float> heights(levels.cols());
                double amplitudes = 0;
                for (Index band = 0; band < levels.cols(); ++band) {
                    QCOMPARE(above(frame, band), std::max(levels(frame, band) - ceiling(0, band), 0.F));
                    heights[band] = levels(frame, band) - mean(0, band);
                    amplitudes += std::pow(10.0, std::max(levels(frame, band) - 0.5, 0.0) / 20);
                }
                std::ranges::sort(heights);
                QCOMPARE(swell[frame], std::clamp(std::floor(heights[9] * 16), 0.F, 63.F) / 16);
                QVERIFY(std::abs(amplitudeDb[frame] - 20 * std::log10(amplitudes / 19)) < 1e-4);
            }
        });
    }

    void keepsAToneButNeitherAClickNorAChangeOfNoise()
    {
        const Foreground foreground = foregroundOf(sea());
        QVERIFY(highestDb(foreground, 8.5, 9.5) > 20);
        QVERIFY(highestDb(foreground, 13.5, 14.5) < 8);
        QVERIFY(highestDb(foreground, 19, 24) < 8);
    }

    void songFramesAreUnitLengthInSongAndZeroInAnyNoise()
    {
        const Foreground foreground = foregroundOf(sea());
        const Matrix frames = songFrames(foreground, 0, foreground.aboveNoiseDb.rows());
        const auto squaredLengthAt = [&](double timeS) {
            return moments(frames.row(std::lround(timeS / 0.064))).squares;
        };
        QVERIFY(squaredLengthAt(9) > 0.9 && squaredLengthAt(9) < 1);
        QCOMPARE(squaredLengthAt(4), 0.0);
        QCOMPARE(squaredLengthAt(30), 0.0);
        QVERIFY(songFrames(foreground, 520, 600) == Matrix(frames.middleRows(130, 20)));
    }

    void ignoresGain()
    {
        Matrix quiet = sea();
        for (float& sample : quiet.values())
            sample *= 1e-5F;
        QVERIFY(largestDifference(foregroundOf(quiet).aboveNoiseDb.values(),
                                  foregroundOf(sea()).aboveNoiseDb.values()) < 0.01F);
    }

    void silenceAndScrapsHaveNoForeground()
    {
        for (const Index samples : {0, 1, 300, 5000}) {
            const Foreground foreground = foregroundOf(Matrix(1, samples));
            QCOMPARE(foreground.aboveNoiseDb.rows(), 1 + samples / 128);
            QVERIFY(std::ranges::max(foreground.aboveNoiseDb.values()) < 0.01F);
        }
    }
};

REFRAIN_TEST(ForegroundTest)
#include "ForegroundTest.moc"
