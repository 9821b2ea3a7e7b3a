#include "widgets/common/SettingsForm.h"
#include "core/pipeline/species/SpeciesStore.h"
#include "tests/app/gui/Driver.h"

using namespace refrain;
using namespace refrain::test;

class SettingsFormTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyKindOfSettingCanBeShownAndChanged()
    {
        const SettingsTable table{
            {{.name = "gap", .defaultValue = 1.5, .most = 10},
             {.name = "loud", .kind = Setting::Flag, .defaultValue = true},
             {.name = "code", .kind = Setting::Text, .defaultValue = "auto"},
             {.name = "side", .kind = Setting::Choice, .defaultValue = "a", .options = {{"a", "A"}, {"b", "B"}}}}};
        Settings settings(table);
        SettingsForm form(table);
        form.setParameters(settings);
        form.show();
        connect(&form, &SettingsForm::changeRequested, this,
                [&](const QString& name, const QVariant& value) { settings.set(name, value); });
        for (const auto& [name, before, typed] : {std::tuple("gap", "1.5", "4"), {"code", "auto", "007"}}) {
            auto* edit = form.findChild<QLineEdit*>(name);
            QCOMPARE(edit->text(), before);
            edit->selectAll();
            QTest::keyClicks(edit, typed);
        }
        form.commitTyping();
        form.findChild<QCheckBox*>("loud")->click();
        QTest::keyClick(form.findChild<QComboBox*>("side"), Qt::Key_Down);
        QCOMPARE(settings.toJson(), QJsonObject({{"gap", 4}, {"loud", false}, {"code", "007"}, {"side", "b"}}));
    }

    void theSpeciesDialogStaysOpenUntilItsValuesArePossible()
    {
        Driver app;
        QString problem;
        QTimer::singleShot(0, this, [&] {
            QWidget* dialog = QApplication::activeModalWidget();
            const auto enter = [&](const char* name, const char* text) {
                auto* edit = dialog->findChild<QLineEdit*>(name);
                edit->selectAll();
                QTest::keyClicks(edit, text);
                QTest::keyClick(edit, Qt::Key_Return);
            };
            enter("copies", "99");
            enter("max_hz", "8000");
            problem = dialog->findChild<QLabel*>("formProblem")->text();
            enter("copies", "2");
        });
        app.command("speciesSettings");
        QVERIFY2(problem.contains("from 0 to 16"), qPrintable(problem));
        const SpeciesSettings stored = storedSpeciesSettings(app.workspace.state());
        QCOMPARE(stored[speciesKeys::copies], 2);
        QCOMPARE(stored[speciesKeys::maxHz], 8000.0);
        QVERIFY(!stored[speciesKeys::minHz]);
    }
};

REFRAIN_TEST(SettingsFormTest)
#include "SettingsFormTest.moc"
