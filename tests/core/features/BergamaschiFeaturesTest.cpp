#include "core/features/BergamaschiFeatures.h"
#include "tests/core/features/StftPower.h"
#include "tests/support/Support.h"

using namespace refrain;
using namespace refrain::test;

class BergamaschiFeaturesTest : public QObject {
    Q_OBJECT

    static Matrix plainGaussian(const Matrix& cells, double sigma)
    {
        const auto inside = [](Index i, Index size) {
            while (i < 0 || i >= size)
                i = i < 0 ? -i - 1 : 2 * size - 1 - i;
            return i;
        };
        const auto radius = static_cast<int>(std::lround(4 * sigma));
        Matrix result(cells.rows(), cells.cols());
        for (Index r = 0; r < cells.rows(); ++r) {
            for (Index c = 0; c < cells.cols(); ++c) {
                double sum = 0, weights = 0;
                for (int i = -radius; i <= radius; ++i) {
                    for (int j = -radius; j <= radius; ++j) {
                        const double weight = std::exp(-(i * i + j * j) / (2 * sigma * sigma));
                        sum += weight * cells(inside(r + i, cells.rows()), inside(c + j, cells.cols()));
                        weights += weight;
                    }
                }
                result(r, c) = static_cast<float>(sum / weights);
            }
        }
        return result;
    }

private Q_SLOTS:
    void bergamaschisBandIsBins1To65()
    {
        const BinRange bins = binsAround(50, 2000, 32000.0 / 1024, 513);
        QCOMPARE(bins.first, 1);
        QCOMPARE(bins.count, 65);
        QCOMPARE(binsAround(50, 2000, 31.25, 33).count, 32);
    }

    void decibelsAreRelativeToTheWholeSpectrogramAndIgnoreOffsetAndGain()
    {
        onEveryInstructionSet([] {
            // The loud tone lies outside the subset, and fades so that there are cells on both sides of the floor.
            std::vector<float> clean(40000), shifted;
            for (std::size_t i = 0; i < clean.size(); ++i) {
                const auto t = static_cast<double>(i);
                clean[i] = static_cast<float>(std::sin(2.5 * t) + std::exp(-t / 3000) * std::sin(0.4 * t) / 10);
            }
            const float mean = waveformLevels(Samples::of(clean)).mean;
            for (float& sample : clean)
                shifted.push_back(0.25F + 0.5F * (sample -= mean));
            const WaveformLevels levels = waveformLevels(Samples::of(shifted));
            QVERIFY(std::abs(levels.mean - 0.25) < 1e-6 && std::abs(levels.peak - 0.55) < 0.01);

            const Stft stft(64, 32);
            const Matrix power = stftPower(stft, clean);
            const float most = *std::max_element(power.values().begin(), power.values().end());
            Matrix expected(power.rows(), 9);
            for (Index r = 0; r < expected.rows(); ++r)
                for (Index c = 0; c < expected.cols(); ++c)
                    expected(r, c) = std::max(10 * std::log10(power(r, c + 1) / most), -80.F);
            const Matrix cells = bandSpectrogramDb(Samples::of(shifted), levels.mean, stft, {1, 9}, 80);
            QVERIFY(largestDifference(cells.values(), expected.values()) < 0.05);
        });
    }

    void aConstantSignalHasNoPeak() { QCOMPARE(waveformLevels(Samples::of(std::vector(5000, 0.1F))).peak, 0.F); }

    void filterMatchesThePlainSum()
    {
        for (const auto& [rows, cols, sigma] : {std::tuple(600, 11, 2.0), {3, 65, 2.0}, {40, 1, 0.7}}) {
            const Matrix cells = randomMatrix(rows, cols, 5), expected = plainGaussian(cells, sigma);
            onEveryInstructionSet([&, sigma = sigma] {
                Matrix filtered = cells;
                gaussianFilter(filtered, sigma);
                QVERIFY(largestDifference(filtered.values(), expected.values()) < 1e-5);
            });
        }
    }

    void normalisingLeavesMeanZeroAndDeviationOne()
    {
        onEveryInstructionSet([] {
            Matrix cells = randomMatrix(3001, 65, 6);
            for (float& value : cells.values())
                value = 7 * value - 60;
            const Spread spread = normalise(cells);
            QVERIFY(std::abs(spread.mean + 60) < 0.1 && std::abs(spread.deviation - 7) < 0.1);
            double sum = 0, squares = 0;
            for (const float value : cells.values()) {
                sum += value;
                squares += value * value;
            }
            QVERIFY(std::abs(sum / (3001 * 65)) < 1e-5 && std::abs(squares / (3001 * 65) - 1) < 1e-5);
        });
    }
};

REFRAIN_TEST(BergamaschiFeaturesTest)
#include "BergamaschiFeaturesTest.moc"
