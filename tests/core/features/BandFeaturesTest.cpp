#include "core/features/Cepstrum.h"
#include "core/features/FilterBank.h"
#include "core/features/Pcen.h"
#include "tests/support/Support.h"

using namespace refrain;
using namespace refrain::test;

/// The expected values are librosa's for the same input.
class BandFeaturesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void melBandsMatchLibrosa()
    {
        std::vector<float> power(257), bands(8);
        for (std::size_t bin = 0; bin < power.size(); ++bin)
            power[bin] = static_cast<float>(1 + bin % 7);
        FilterBank::mel(22050, 512, 8, 100, 9000).apply(power, bands);
        const std::vector expected{0.0928911F, 0.0931495F, 0.0944616F, 0.0916909F,
                                   0.0930248F, 0.0929495F, 0.0929087F, 0.0928094F};
        QVERIFY(largestDifference(bands, expected) < 1e-6F);
    }

    void aToneFallsInTheBandCentredOnIt()
    {
        const FilterBank bank = FilterBank::logarithmic(8000, 512, 40, 50, 4000, 300);
        std::vector<float> tone(4000);
        for (std::size_t i = 0; i < tone.size(); ++i)
            tone[i] = static_cast<float>(std::sin(2 * std::numbers::pi * bank.centreHz(17) * i / 8000));
        const Matrix power = bank.power(Stft(512, 128), tone);
        QCOMPARE(std::ranges::max_element(power.row(10)) - power.row(10).begin(), 17);
        QVERIFY(bank.centreHz(-0.5) > 50 && bank.centreHz(39.5) < 4000);
    }

    void cepstrumMatchesLibrosa()
    {
        const std::vector bandsDb{3.F, -1.F, 4.F, 1.F, -5.F, 9.F};
        const std::vector expected{4.490731F, -1.264784F, 3.5F, -5.307228F};
        QVERIFY(largestDifference(cepstrum({bandsDb.data(), 1, 6}, 4).values(), expected) < 1e-5F);
        QVERIFY(largestDifference(inverseCepstrum(cepstrum({bandsDb.data(), 1, 6}, 6), 6).values(), bandsDb) < 1e-5F);
    }

    void pcenMatchesLibrosa()
    {
        const std::vector power{1.F, 50.F, 50.F, 2.F, 0.F};
        Matrix band(MatrixView{power.data(), 5, 1});
        applyPcen(band, {.memoryFrames = 4});
        const std::vector expected{0.317837F, 2.653573F, 2.207034F, 0.165870F, 0.F};
        QVERIFY(largestDifference(band.values(), expected) < 1e-5F);
    }
};

REFRAIN_TEST(BandFeaturesTest)
#include "BandFeaturesTest.moc"
