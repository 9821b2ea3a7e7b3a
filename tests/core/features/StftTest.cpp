#include "core/features/Stft.h"
#include "tests/core/features/StftPower.h"
#include "tests/support/Support.h"

#include <complex>
#include <numbers>

using namespace refrain;
using namespace refrain::test;

class StftTest : public QObject {
    Q_OBJECT

    static void compareWithTheDefinition(int window, int hop, int fft)
    {
        const Matrix signal = randomMatrix(1, 333, 7);
        const Stft stft(window, hop, fft);
        const Matrix power = stftPower(stft, signal.values());
        QCOMPARE(power.rows(), 1 + 333 / hop);
        for (Index frame = 0; frame < power.rows(); ++frame) {
            for (Index bin = 0; bin < power.cols(); ++bin) {
                std::complex<double> sum;
                for (int i = 0; i < window; ++i) {
                    const Index sample = frame * hop - window / 2 + i;
                    if (sample >= 0 && sample < signal.cols())
                        sum += signal(0, sample) * std::pow(std::sin(std::numbers::pi * i / window), 2) *
                               std::polar(1.0, -2 * std::numbers::pi * static_cast<double>(bin) * i / fft);
                }
                QVERIFY(std::abs(power(frame, bin) - std::norm(sum)) < 1e-3);
            }
        }
    }

private Q_SLOTS:
    void matchesTheDefinition()
    {
        onEveryInstructionSet([] {
            compareWithTheDefinition(64, 32, 64);
            compareWithTheDefinition(45, 50, 45);
            compareWithTheDefinition(30, 7, 96);
        });
    }

    void anExcerptGivesTheFramesOfTheWhole()
    {
        const Matrix signal = randomMatrix(1, 2000, 8);
        const Stft stft(64, 16);
        const Matrix whole = stftPower(stft, signal.values());
        Matrix part;
        stft.visit(
            signal.values().subspan(500, 900), 41, 60,
            [&](Index, std::span<const float> power) {
                part.appendRows({power.data(), 1, stft.bins()});
            },
            500);
        QVERIFY(part == Matrix(whole.middleRows(41, 19)));
    }
};

REFRAIN_TEST(StftTest)
#include "StftTest.moc"
