#include "app/gui/timeline/Player.h"
#include "core/text/Text.h"
#include "tests/app/gui/Driver.h"
#include "translations/Language.h"
#include "widgets/charts/HeatMap.h"

#include <QSignalSpy>

using namespace refrain;
using namespace refrain::test;

class PanelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theWelcomeScreenOpensTheDemoAndRemembersIt()
    {
        Driver app;
        QVERIFY(!app.timeline().isVisible());
        QTest::mouseClick(&app.find<QPushButton>("welcome_openDemo"), Qt::LeftButton);
        QVERIFY(app.settle());
        QVERIFY(app.timeline().isVisible() && app.workspace.analysis());
        app.command("newProject");
        auto& recent = app.find<QListWidget>("recentProjects");
        QTRY_VERIFY(recent.isVisible());
        QTest::mouseClick(recent.viewport(), Qt::LeftButton, {}, recent.visualItemRect(recent.item(0)).center());
        QTRY_VERIFY(app.workspace.analysis());
    }

    void theTopicMixturesWaitUntilTheyAreInView()
    {
        Driver app;
        app.files->openDemo();
        QVERIFY(app.settle());
        app.showTab("Labels");
        QSignalSpy ended(&app.workspace.jobs(), &JobRunner::ended);
        const Id set = app.workspace.state().labelSets.front().id;
        QVERIFY(app.workspace.edit("removing", [set](Project& project) { project.removeLabelSet(set); }));
        QVERIFY(app.settle() && !ended.contains(QVariantList{"mean mixtures"}));
        app.showTab("Topics");
        QVERIFY(app.settle() && ended.contains(QVariantList{"mean mixtures"}));
    }

    void withoutASoundDeviceItSaysSoAndCarriesOn()
    {
        Driver app;
        app.drop({demoSongPath()});
        QVERIFY(app.settle());
        app.command("play");
        QTRY_VERIFY_WITH_TIMEOUT(app.messages().contains("no sound device"), 30'000);
        QVERIFY(!app.window.findChild<Player*>()->isPlaying());
    }

    void aCellOfTheComparisonLeadsToItsUnits()
    {
        Driver app;
        app.files->openDemo();
        QVERIFY(app.settle());
        app.showTab("Compare");
        QVERIFY(app.settle());
        QVERIFY(app.find<QTreeWidget>("compareScores").topLevelItem(0)->text(1).toDouble() > 0.9);
        QVERIFY(app.find<QLabel>("compareTraining").text().startsWith("Training data"));
        auto& matrix = app.find<HeatMap>("compareMatrix");
        QVERIFY(matrix.matrixData().title.endsWith("(training data)"));
        QTest::mouseClick(&matrix, Qt::LeftButton, {}, matrix.cellRect(0, 0).center());
        QCOMPARE(app.find<QListWidget>("compareUnits").count(), qRound(matrix.matrixData().values(0, 0)));
        const LabelRef unit = app.workspace.selectedLabels().at(0);
        const auto labels = app.workspace.state().labels(unit.set, unit.recording);
        const auto label = std::ranges::find(*labels, unit.label, &ProjectLabel::id);
        QCOMPARE(label->name, matrix.matrixData().rows[0]);
        QCOMPARE(app.timeline().selection()->fromS, label->onsetS);
    }

    void oneClickAdoptsWhatASearchFound()
    {
        Driver app;
        app.drop({demoSongPath()});
        QVERIFY(app.settle());
        app.showTab("Model choice");
        QTest::mouseClick(&app.find<QPushButton>("tryVocabulary"), Qt::LeftButton);
        QTimer::singleShot(0, &app.window, [] {
            QWidget* dialog = QApplication::activeModalWidget();
            dialog->findChild<QLineEdit*>()->setText("1, 9");
            dialog->findChild<QSpinBox*>()->setValue(1);
            QTest::keyClick(dialog, Qt::Key_Return);
        });
        QTest::mouseClick(&app.find<QPushButton>("tryTopics"), Qt::LeftButton);
        QVERIFY(app.settle());
        QTest::mouseClick(&app.find<QPushButton>("useBest"), Qt::LeftButton);
        QTest::mouseClick(&app.find<QPushButton>("useElbow"), Qt::LeftButton);
        const Parameters parameters = app.workspace.state().parameters();
        QCOMPARE(parameters[keys::topics], 9);
        QCOMPARE(app.find<QPushButton>("useElbow").text(),
                 QString("Use %1 words").arg(parameters.text("vocabulary_size")));
    }

    void shortcutsAreSearchableAndNoKeyHasTwoCommands()
    {
        Driver app;
        QMap<QKeySequence, QString> owners;
        for (const QAction* action : app.window.findChildren<QAction*>()) {
            for (const QKeySequence& key :
                 action->shortcutContext() == Qt::WindowShortcut ? action->shortcuts() : QList<QKeySequence>()) {
                QVERIFY2(!owners.contains(key), qPrintable(action->text() + " and " + owners[key]));
                owners[key] = action->text();
            }
        }
        app.command("shortcuts");
        app.type("shortcutSearch", "ctrl+l");
        const auto& list = app.find<QTreeWidget>("shortcutList");
        QCOMPARE(list.itemAt(5, 5)->text(0), "Loop");
    }

    void spanishIsBuiltIn()
    {
        installLanguage(QLocale("es_MX"));
        const QString analyse = Tr::tr("&Analyse");
        qDeleteAll(QApplication::instance()->findChildren<QTranslator*>());
        QCOMPARE(analyse, "&Analizar");
        installLanguage(QLocale("en_GB"));
        QCOMPARE(Tr::tr("&Analyse"), "&Analyse");
    }
};

REFRAIN_TEST(PanelsTest)
#include "PanelsTest.moc"
