#include "core/pipeline/units/VoiceSummary.h"
#include "tests/app/gui/LabelDriver.h"
#include "tests/support/Chorus.h"
#include "widgets/units/Gallery.h"

#include <QSignalSpy>

using namespace refrain;
using namespace refrain::test;

class VoicesPanelTest : public QObject {
    Q_OBJECT

    std::unique_ptr<LabelDriver> app_;
    QTemporaryDir folder_;
    const Chorus chorus_{60};

    std::vector<VoiceSummary> voices() const { return summariseVoices(*app_->workspace.analysis()); }
    void click(const QString& button) const
    {
        app_->find<QAbstractButton>(button).click();
        QVERIFY(app_->settle());
    }

private Q_SLOTS:
    void init() { app_ = std::make_unique<LabelDriver>(chorus_.write(folder_.filePath("chorus.wav"))); }
    void cleanup() { app_.reset(); }

    void voicesAreHeardSwitchedAdjustedAndMadeMain()
    {
        app_->command("analyse");
        QVERIFY(app_->settle());
        app_->showTab("Voices");
        QVERIFY(app_->settle());
        const std::vector<VoiceSummary> found = voices();
        QCOMPARE(found.size(), 2U);
        QCOMPARE(app_->find<Gallery>("setAside").model()->rowCount(), found[0].setAside + found[1].setAside);

        QSignalSpy played(&app_->workspace, &Workspace::playRequested);
        QTest::mouseClick(app_->find<Gallery>("voicePicture2").viewport(), Qt::LeftButton);
        QCOMPARE(played.size(), 1);
        QCOMPARE(app_->timeline().selection()->fromS, found[1].example.onsetS);

        click("makeMain2");
        QVERIFY(voices()[0].listed == found[1].listed);
        QCOMPARE(voices()[0].units, found[1].units);

        click("voiceOn1");
        QVERIFY(voices()[0].listed == found[0].listed && !voices()[1].listed.isOn);
        QCOMPARE(std::ssize(*app_->workspace.state().labels(SetKind::FoundUnits, 1)), found[0].units);
        QVERIFY(!app_->find<QAbstractButton>("voiceOn1").isEnabled());

        const double lowHz = std::round(0.8 * found[0].listed.voice.minHz);
        app_->answer("voiceDialog",
                     [&](QWidget& dialog) { dialog.findChild<QDoubleSpinBox*>("voiceLow")->setValue(lowHz); });
        click("adjustVoice1");
        QCOMPARE(voices()[0].listed.voice.minHz, lowHz);
        QCOMPARE(voices()[0].listed.voice.hopS, found[0].listed.voice.hopS);
    }

    void aBoxMakesAVoice()
    {
        app_->choosePreset("humpback");
        app_->command("analyse");
        QVERIFY(app_->settle());
        app_->command("addVoice");
        VERIFY_CONTAINS(app_->messages(), "drag a box");

        app_->timeline().setSelectedBox(chorus_.chirps[3]);
        app_->command("addVoice");
        QVERIFY(app_->settle());
        QCOMPARE(voices().at(0).units, std::ssize(chorus_.moans));
        QCOMPARE(voices().at(1).units, std::ssize(chorus_.chirps));
    }
};

REFRAIN_TEST(VoicesPanelTest)
#include "VoicesPanelTest.moc"
