#include "core/audio/WavWriter.h"
#include "core/pipeline/model/AnalysisStore.h"
#include "core/text/Text.h"
#include "tests/app/gui/Driver.h"

using namespace refrain;
using namespace refrain::test;

/// One impulse must land on the same pixel in every lane, as painted.
class AlignmentTest : public QObject {
    Q_OBJECT

    static constexpr double impulseS = 7.328; // A frame's centre, at the paper's step of 0.016 s.

    /// The middle of the columns of a lane that differ most from its ordinary ones.
    static double standoutX(const QImage& screen, const LaneView& view)
    {
        // A label's name is drawn beside its bar, so only the bar counts.
        const int top = view.lane().labels ? view.bottom() - 2 : view.top() + 3;
        std::vector<double> lightness;
        for (int x = view.left() + 3; x < view.right() - 3; ++x) {
            double sum = 0;
            for (int y = top; y < view.bottom() - 1; ++y)
                sum += qGray(screen.pixel(x, y));
            lightness.push_back(sum);
        }
        std::vector<double> sorted = lightness;
        std::sort(sorted.begin(), sorted.end());
        const double usual = sorted[sorted.size() / 2],
                     half = std::max(usual - sorted.front(), sorted.back() - usual) / 2;
        double moment = 0, mass = 0;
        for (std::size_t i = 0; i < lightness.size(); ++i) {
            const double weight = std::max(std::abs(lightness[i] - usual) - half, 0.0);
            moment += weight * (static_cast<double>(i) + 0.5);
            mass += weight;
        }
        return view.left() + 3 + moment / mass;
    }

    static void checkLanes(Driver& app, const QStringList& lanes)
    {
        for (const TimeRange range : {TimeRange{0, 20}, {6.1, 9.7}, {7.0, 7.9}}) {
            app.timeline().setRange(range);
            QVERIFY(app.settle());
            const QImage screen = app.timeline().grab().toImage();
            const QRect frame = app.timeline().laneView("spectrogram")->rect();
            const double expected = frame.left() + (impulseS - range.fromS) / range.lengthS() * frame.width();
            for (const QString& lane : lanes) {
                const LaneView* view = app.timeline().laneView(lane);
                QVERIFY2(view, qPrintable(lane));
                const double found = standoutX(screen, *view);
                QVERIFY2(std::abs(found - expected) <= 1, qPrintable(QString("%1 over %2 s: pixel %3, not %4")
                                                                         .arg(lane)
                                                                         .arg(range.lengthS())
                                                                         .arg(found)
                                                                         .arg(expected)));
            }
        }
    }

private Q_SLOTS:
    void anImpulseLandsOnOnePixelInEveryLane()
    {
        const QTemporaryDir folder;
        std::vector<float> samples(20 * 32000, 0x1p-15F); // Zeros would be hatched, as not recorded.
        samples[std::lround(impulseS * 32000)] = 0.9F;
        writeWav(folder.filePath("click.wav"), samples, 32000);
        writeFile(folder.filePath("click.csv"),
                  QString("onset_s,offset_s,label\n%1,%2,x\n").arg(impulseS - 0.02).arg(impulseS + 0.02).toUtf8());

        // Two words, click and silence; and with a bar per frame, one topic for each.
        Driver app;
        app.drop({folder.path()});
        QVERIFY(app.settle());
        app.choosePreset("bergamaschi2018");
        for (const auto& [name, value] : {std::pair("vocabulary_size", "2"),
                                          {"topics", "2"},
                                          {"document_s", "0.016"},
                                          {"radius", "0"},
                                          {"alpha", "0.01"},
                                          {"beta", "0.001"},
                                          {"sweeps", "3000"}})
            app.type(name, value);
        app.command("analyse");
        QVERIFY(app.settle());
        const ProjectState& state = app.workspace.state();
        checkLanes(app, {QString("labels-%1").arg(referenceSet(state)->id),
                         QString("labels-%1").arg(foundUnitsSet(state)->id), "spectrogram", "topics"});

        app.command("preprocessing");
        checkLanes(app, {"waveform", "spectrogram", "subset", "filtered", "normalised"});
        const auto& words = std::get<LanePoints>(app.timeline().laneView("words")->picture());
        std::vector<double> clickTimesS;
        for (std::size_t i = 0; i < words.values.size(); ++i)
            if (words.values[i] != words.values.front())
                clickTimesS.push_back(words.timesS[i]);
        QVERIFY(!clickTimesS.empty());
        QCOMPARE(app.timeline().laneView("words")->xAt((clickTimesS.front() + clickTimesS.back()) / 2),
                 app.timeline().laneView("spectrogram")->xAt(impulseS));
    }
};

REFRAIN_TEST(AlignmentTest)
#include "AlignmentTest.moc"
