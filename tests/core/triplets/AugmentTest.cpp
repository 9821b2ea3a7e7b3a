#include "core/triplets/Augment.h"
#include "core/base/ArgmaxOfRow.h"
#include "core/features/FilterBank.h"
#include "core/species/Clip.h"
#include "core/triplets/NetworkImage.h"
#include "core/triplets/PitchShift.h"
#include "tests/support/Support.h"
#include "tests/support/Tones.h"

#include <numeric>

using namespace refrain;
using namespace refrain::test;

class AugmentTest : public QObject {
    Q_OBJECT

    static std::vector<float> tone(double hz) { return sine(hz, clipSampleRate, clipSamples, 0.1F); }

    /// Sounding from 2 to 2.25 s.
    static std::vector<float> note(double hz)
    {
        std::vector<float> clip = tone(hz);
        std::fill_n(clip.begin(), 64000, 0.F);
        std::fill(clip.begin() + 72000, clip.end(), 0.F);
        return clip;
    }

    static double levelDb(std::span<const float> clip)
    {
        return 10 * std::log10(std::inner_product(clip.begin(), clip.end(), clip.begin(), 0.0) / clip.size());
    }

    /// The summed power in bins of 7.8 Hz.
    static std::vector<double> spectrum(std::span<const float> clip)
    {
        const Stft stft(4096, 2048);
        std::vector<double> sum(stft.bins());
        stft.visit(clip, 1, stft.frameCount(clipSamples) - 1, [&](Index, std::span<const float> power) {
            std::transform(power.begin(), power.end(), sum.begin(), sum.begin(), std::plus());
        });
        return sum;
    }

    static double bandPower(const std::vector<double>& bins, double fromHz, double toHz)
    {
        const auto at = [&](double hz) { return bins.begin() + std::lround(hz * 4096 / clipSampleRate); };
        return std::accumulate(at(fromHz), at(toHz), 0.0);
    }

    static double peakHz(std::span<const float> clip)
    {
        const std::vector<double> bins = spectrum(clip);
        return static_cast<double>(std::max_element(bins.begin(), bins.end()) - bins.begin()) * clipSampleRate / 4096;
    }

    static double loudestS(std::span<const float> clip)
    {
        std::vector<double> energy(clip.size() + 1);
        for (std::size_t i = 0; i < clip.size(); ++i)
            energy[i + 1] = energy[i] + clip[i] * clip[i];
        std::size_t best = 0;
        for (std::size_t i = 0; i + 8000 < energy.size(); ++i)
            best = energy[i + 8000] - energy[i] > energy[best + 8000] - energy[best] ? i : best;
        return static_cast<double>(best) / clipSampleRate;
    }

private Q_SLOTS:
    void noiseHasItsLevelAndSlope()
    {
        for (const double decay : {-2.0, -1.0, 0.0, 1.0, 2.0}) {
            std::vector<float> clean = tone(1000);
            const double signalDb = levelDb(clean);
            for (float& sample : clean)
                sample += 0.5F; // An offset is no signal.
            std::vector<float> noise = clean;
            Random random(1);
            addNoise(noise, 12, decay, random);
            std::transform(noise.begin(), noise.end(), clean.begin(), noise.begin(), std::minus());
            QVERIFY(std::abs(signalDb - levelDb(noise) - 12) < 0.01);
            const std::vector<double> bins = spectrum(noise);
            const double exponent = std::log10(bandPower(bins, 3000, 5000) / 10 / bandPower(bins, 300, 500));
            QVERIFY2(std::abs(exponent + decay) < 0.1, qPrintable(QString::number(exponent)));
            if (decay == 0) {
                const double deviation = std::pow(10, levelDb(noise) / 20);
                const auto beyond = std::ranges::count_if(noise, [&](float x) { return std::abs(x) > 2 * deviation; });
                QVERIFY(std::abs(static_cast<double>(beyond) / clipSamples - 0.0455) < 0.007);
            }
        }
    }

    void pitchMovesWhileTimeAndLevelStay()
    {
        for (const double hz : {500.0, 3000.0, 9000.0}) {
            for (const double semitones : {-12.0, -4.0, -0.5, 0.0, 1.7, 4.0}) {
                std::vector<float> clip = note(hz);
                shiftPitch(clip, semitones);
                const double wantedHz = hz * std::exp2(semitones / 12);
                const std::vector<double> bins = spectrum(clip);
                const QByteArray where = QString("%1 Hz by %2").arg(hz).arg(semitones).toUtf8();
                QVERIFY2(std::abs(peakHz(clip) - wantedHz) < 12, where);
                QVERIFY2(bandPower(bins, wantedHz - 100, wantedHz + 100) > 0.97 * bandPower(bins, 0, 16000), where);
                QVERIFY2(std::abs(loudestS(clip) - 2) < 0.02, where);
                QVERIFY2(std::abs(levelDb(clip) - levelDb(note(hz))) < 1, where);
            }
        }
    }

    void whatIsShiftedOutOfTheBandDoesNotFoldBack()
    {
        std::vector<float> clip = tone(15500);
        shiftPitch(clip, 4);
        QVERIFY(levelDb(clip) < levelDb(tone(15500)) - 25);
    }

    void timeWrapsRound()
    {
        std::vector<float> values = {1, 2, 3, 4};
        shiftTime(values, 0.25);
        QCOMPARE(values, (std::vector<float>{4, 1, 2, 3}));
        shiftTime(values, -0.5);
        QCOMPARE(values, (std::vector<float>{2, 3, 4, 1}));
    }

    void theRecipesSpanThePapersRanges()
    {
        for (const Recipe recipe : {Recipe::Triplets, Recipe::Classifier}) {
            std::vector<double> gainsDb, semitones, shiftsS;
            int noisy = 0;
            for (int run = 0; run < 100; ++run) {
                std::vector<float> clip = note(3000);
                Random random(run);
                augment(clip, recipe, random);
                const double hz = peakHz(clip);
                semitones.push_back(12 * std::log2(hz / 3000));
                gainsDb.push_back(10 * std::log10(bandPower(spectrum(clip), hz - 100, hz + 100) /
                                                  bandPower(spectrum(note(3000)), 2900, 3100)));
                shiftsS.push_back(loudestS(clip) - 2);
                noisy += clip[1000] != 0;
            }
            const auto reaches = [](const std::vector<double>& values, double limit) {
                const auto [least, most] = std::minmax_element(values.begin(), values.end());
                return std::abs(*least + limit) < 0.2 * limit && std::abs(*most - limit) < 0.2 * limit;
            };
            QVERIFY(reaches(gainsDb, 20) && reaches(semitones, 4));
            QCOMPARE(reaches(shiftsS, 0.5), recipe == Recipe::Classifier);
            QVERIFY(noisy > 35 && noisy < 65);
        }
    }

    void theImageShowsANoteAtItsTimePitchAndLevel()
    {
        std::vector<float> clip = note(3000);
        const Matrix image = networkImage(clip);
        const Index band = std::lround(hzToMel(3000) / hzToMel(16000) * 129) - 1;
        // Frame i covers samples 1227 i to 1227 i + 4096.
        for (Index frame = 0; frame < imageSide; ++frame)
            QCOMPARE(image(frame, band) > image(0, band), frame >= 49 && frame <= 58);
        QCOMPARE(argmaxOfRow(image, 54), band);
        applyGain(clip, -20);
        QVERIFY(std::abs(image(54, band) - networkImage(clip)(54, band) - 1) < 1e-3);
    }
};

REFRAIN_TEST(AugmentTest)
#include "AugmentTest.moc"
