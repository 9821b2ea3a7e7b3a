#include "core/features/Foreground.h"
#include "core/features/NoiseFloor.h"
#include "core/features/SongFrames.h"
#include "core/features/SpectrumKernels.h"
#include "tests/support/Support.h"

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
        Matrix levels = randomMatrix(60, 5, 1);
        for (float& level : levels.values())
            level = std::round(3 * level); // With ties.
        const Index window = 9, rank = 2;
        const Matrix floor = noiseFloor(levels, window, 0.25);
        for (Index col = 0; col < levels.cols(); ++col) {
            for (Index row = window; row < levels.rows() - window; ++row) {
                float expected = -100;
                for (Index start = row - window + 1 + rank; start <= row - rank; ++start) {
                    std::vector<float> values;
                    for (Index i = start; i < start + window; ++i)
                        values.push_back(levels(i, col));
                    std::ranges::sort(values);
                    expected = std::max(expected, values[rank]);
                }
                QCOMPARE(floor(row, col), expected);
            }
        }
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
