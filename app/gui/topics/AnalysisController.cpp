#include "app/gui/topics/AnalysisController.h"

#include "app/gui/shell/ChangeParameters.h"
#include "app/gui/shell/StoreRun.h"
#include "app/gui/shell/TablesFolder.h"
#include "core/pipeline/analysis/Analyse.h"
#include "core/pipeline/results/ResultTables.h"
#include "core/text/Text.h"
#include "widgets/common/MessageBar.h"
#include "widgets/common/SettingsForm.h"
#include "widgets/style/Controls.h"
#include "widgets/timeline/Timeline.h"

#include <QtWidgets>

namespace refrain {

AnalysisController::AnalysisController(Workspace& workspace, MainWindow& window) : Controller(workspace, window)
{
    QAction* action = needsRecording(window.addCommand(MainWindow::AnalysisMenu, "analyse", Tr::tr("&Analyse"),
                                                       {Qt::Key_F5, Qt::CTRL | Qt::Key_R}, [this] { analyse(); }));
    action->setToolTip(Tr::tr("Find the topics and units of all the recordings (F5)"));
    window.addTool(action, Glyph::Analyse);
    connect(&workspace, &Workspace::analysisRequested, this, &AnalysisController::analyse);
    addPresetBox();
    addSettingsForm();

    QAction* tables = window.addCommand(MainWindow::FileMenu, "exportTables",
                                        Tr::tr("Export topics and units as &tables…"), {}, [this] { exportTables(); });
    follow([this, tables] { tables->setEnabled(learnedTopics(workspace_.analysis().get())); },
           &Workspace::analysisChanged);
}

void AnalysisController::addPresetBox()
{
    auto* box = new QComboBox;
    box->setObjectName("preset");
    box->setAccessibleName(Tr::tr("Preset"));
    box->setToolTip(Tr::tr("The preset: which settings the analysis starts from"));
    for (const Preset& preset : parameterTable().presets) {
        box->addItem(preset.label, preset.name);
        box->setItemData(box->count() - 1, preset.help, Qt::ToolTipRole);
    }
    window_.toolBar().addWidget(box);
    connect(box, &QComboBox::activated, this, [this, box] {
        changeParameters(workspace_, [&](Parameters& parameters) {
            if (box->currentData() == parameters.preset())
                return;
            const QVariant channel = parameters.value(keys::channel); // It is about the recordings, not the method.
            parameters = Parameters(box->currentData().toString());
            parameters.set(keys::channel, channel);
        });
    });
    follow([this, box] { box->setCurrentIndex(box->findData(workspace_.state().parameters().preset())); },
           &Workspace::settingsChanged);
}

void AnalysisController::addSettingsForm()
{
    auto* form = new SettingsForm(parameterTable());
    QLabel* purpose = hintLabel(Tr::tr("These change what Analyse finds. To change only the picture, open View."));
    purpose->setContentsMargins(9, 0, 9, 0);
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(purpose);
    column->addWidget(form, 1);
    QAction* toggle = window_.addPanel(MainWindow::Left, Tr::tr("Analysis settings"), page, Glyph::Settings);
    toggle->setObjectName("analysisSettings");
    window_.menu(MainWindow::AnalysisMenu).addAction(needsRecording(toggle));
    const auto refresh = [this, form] {
        const Parameters parameters = workspace_.state().parameters();
        const auto& analysis = workspace_.analysis();
        const bool samePreset = analysis && analysis->requested.preset() == parameters.preset();
        form->setParameters(parameters, samePreset ? std::optional(analysis->fitted) : std::nullopt);
        form->setOutdated(analysis && analysis->requested != parameters);
    };
    connect(form, &SettingsForm::changeRequested, this, [this, refresh](const QString& name, const QVariant& value) {
        window_.messages().clear(); // Any complaint about the last value no longer holds.
        changeParameters(workspace_, [&](Parameters& parameters) { parameters.set(name, value); });
        refresh(); // A refused value gives way to the last good one.
    });
    connect(form, &SettingsForm::resetRequested, this, [this] {
        changeParameters(workspace_, [](Parameters& parameters) { parameters = Parameters(parameters.preset()); });
    });
    follow(refresh, &Workspace::settingsChanged, &Workspace::analysisChanged);
}

void AnalysisController::analyse()
{
    window_.timeline().setFocus(); // A setting that is being typed takes effect when it loses the focus.
    workspace_.jobs().run(
        {jobKey, Tr::tr("Analysing")},
        [this, state = workspace_.state()](const Job& job) {
            Context context = job.context;
            context.onPerplexity = [&](PerplexityPoint point) {
                job.post([this, point] { Q_EMIT workspace_.perplexityMeasured(point); });
            };
            return refrain::analyse(state.recordings, state.parameters(), context);
        },
        [this](AnalysisRun run) {
            const auto report = [this, notes = run.analysis.notes, skipped = run.analysis.skipped] {
                Q_EMIT workspace_.notesToShow(notes);
                Q_EMIT workspace_.problemsToShow(skipped);
            };
            storeRun(workspace_, Tr::tr("the analysis"), std::move(run), report);
        });
}

void AnalysisController::exportTables()
{
    const QString folder = askForTablesFolder(&window_, {"topics.csv", "units.csv", "set-aside.csv", "summary.json"});
    if (folder.isEmpty() ||
        !learnedTopics(workspace_.analysis().get())) // An undo in the background may have taken it meanwhile.
        return;
    workspace_.jobs().run(
        {"tables", Tr::tr("Writing the tables")},
        [folder, state = workspace_.state(), analysis = workspace_.analysis()](const Job& job) {
            return QStringList(Tr::tr("The tables are in %1").arg(QDir::toNativeSeparators(folder))) +
                   writeResults(folder, *analysis, state, summarise(*analysis, state, {}), job.context.task);
        },
        [this](const QStringList& notes) { Q_EMIT workspace_.notesToShow(notes); });
}

} // namespace refrain
