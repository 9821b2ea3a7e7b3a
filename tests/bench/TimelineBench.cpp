// What a day-long recording costs in the real window, beside a one-minute one. See docs/viewing.md.

#include "core/audio/WavWriter.h"
#include "core/text/Text.h"
#include "tests/app/gui/Driver.h"

#include <thread>

using namespace refrain;
using namespace refrain::test;

class TimelineBench : public QObject {
    Q_OBJECT

    static constexpr int rate = 8000, callEveryS = 3;

    /// One minute of sweeps in noise, repeated, with a label on each.
    static void writeRecording(const QString& stem, int minutes)
    {
        Matrix minute = randomMatrix(1, 60 * rate, 1);
        for (Index i = 0; i < minute.cols(); ++i) {
            const double t = std::fmod(static_cast<double>(i) / rate, callEveryS);
            minute(0, i) = 0.01F * minute(0, i) + (t < 1 ? 0.2F * static_cast<float>(std::sin(2000 * t * (1 + t))) : 0);
        }
        writeWav(stem + ".wav", minute.values(), rate);
        QByteArray header = readFile(stem + ".wav");
        const QByteArray samples = header.last(2 * minute.cols());
        header.chop(samples.size());
        qToLittleEndian<quint32>(header.size() - 8 + minutes * samples.size(), header.data() + 4);
        qToLittleEndian<quint32>(minutes * samples.size(), header.data() + header.size() - 4);
        QFile file(stem + ".wav");
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(header) > 0);
        for (int i = 0; i < minutes; ++i)
            QCOMPARE(file.write(samples), samples.size());
        QString labels = "onset_s,offset_s,label\n";
        for (int timeS = 0; timeS < 60 * minutes; timeS += callEveryS)
            labels += QString("%1,%2,call %3\n").arg(timeS).arg(timeS + 1).arg(timeS % 7);
        writeFile(stem + ".csv", labels.toUtf8());
    }

    static void report(const char* what, double value, const char* unit) { qInfo("%-46s %8.2f %s", what, value, unit); }

    /// Turns the wheel at 60 frames a second, and times all that the window's own thread does in each frame.
    static void turnWheel(Driver& app, const char* what, const std::function<QPoint(int)>& turnAt)
    {
        constexpr int frames = 120;
        const QPoint spot = app.timeline().laneView("spectrogram")->rect().center();
        std::vector<double> costsMs;
        for (int frame = 0; frame < frames; ++frame) {
            const auto due = std::chrono::steady_clock::now() + std::chrono::microseconds(16'667);
            Stopwatch watch;
            QWheelEvent wheel(spot, spot, {}, turnAt(frame), {}, {}, Qt::NoScrollPhase, false);
            QApplication::sendEvent(&app.timeline(), &wheel);
            for (int turn = 0; turn < 2; ++turn) // The queued drawing, then the painting that it asks for.
                QApplication::processEvents();
            costsMs.push_back(1000 * watch.lap());
            std::this_thread::sleep_until(due);
        }
        std::ranges::sort(costsMs);
        qInfo("%-46s %8.2f ms a frame, %.2f at the 95th percentile", what,
              std::reduce(costsMs.begin(), costsMs.end()) / frames, costsMs[frames * 95 / 100]);
    }

    static void open(Driver& app, const QString& path)
    {
        app.window.resize(1920, 1080);
        Stopwatch watch;
        app.drop({path});
        const auto pictured = [&] {
            const LaneView* lane = app.timeline().laneView("spectrogram");
            return lane && std::holds_alternative<LaneImage>(lane->picture());
        };
        QVERIFY(QTest::qWaitFor(pictured, 60'000));
        report("first picture", watch.lap(), "s");
        app.window.resize(app.window.width() + 1920 - app.timeline().width(), 1080);
        QTRY_COMPARE(app.timeline().width(), 1920);
    }

private Q_SLOTS:
    void panAndZoom_data()
    {
        QTest::addColumn<int>("minutes");
        QTest::newRow("1 minute") << 1;
        QTest::newRow("24 hours") << 24 * 60;
    }

    void panAndZoom()
    {
        QFETCH(const int, minutes);
        const QTemporaryDir folder;
        writeRecording(folder.filePath("long"), minutes);
        Driver app;
        open(app, folder.filePath("long.wav"));
        const double durationS = 60.0 * minutes;
        const auto pan = [](int) { return QPoint(-20, 0); };
        Stopwatch sinceOpening;
        app.timeline().setRange({0, 10});
        turnWheel(app, "pan over 10 s, just after opening", pan);
        QVERIFY(app.settle());
        report("overview filled in, and that pan over, after", sinceOpening.lap(), "s");

        app.timeline().setRange({durationS / 2, durationS / 2 + 10});
        turnWheel(app, "pan over 10 s", pan);
        app.timeline().setRange({0, durationS / 4});
        turnWheel(app, "pan over a quarter of the file", pan);
        app.timeline().setRange({0, durationS});
        const int turn = qRound(120 * std::log(durationS) / -std::log(0.8) / 60);
        turnWheel(app, "zoom from all to 1 s and back",
                  [&](int frame) { return QPoint(0, frame < 60 ? turn : -turn); });
    }
};

REFRAIN_TEST(TimelineBench)
#include "TimelineBench.moc"
