#include "app/gui/measure/LabelColumnsController.h"

#include "app/gui/measure/ProjectAudio.h"
#include "core/pipeline/units/UnitMeter.h"
#include "core/project/LabelExtras.h"
#include "core/text/Text.h"
#include "widgets/common/FormDialog.h"
#include "widgets/labels/LabelsPanel.h"
#include <QtWidgets>

namespace refrain {
namespace {

constexpr auto labelColumnsSetting = "label_columns", measureLabelsJob = "measure labels";
/// The length and the band have fixed columns.
constexpr int firstAddedMeasure = 3;

} // namespace

LabelColumnsController::LabelColumnsController(Workspace& workspace, MainWindow& window, LabelsPanel& panel)
    : Controller(workspace, window), panel_(panel)
{
    panel.columnsMenu().setObjectName("labelColumnsMenu");
    connect(&panel.columnsMenu(), &QMenu::aboutToShow, this, &LabelColumnsController::fillMenu);
    connect(&panel, &LabelsPanel::listChanged, this, &LabelColumnsController::measure);
    // Queued, since the edit lists the rows afresh while the cell's editor is still open.
    connect(
        &panel.model(), &LabelListModel::editRequested, this,
        [this](const LabelRef& label, const QString& column, const QString& text) {
            std::vector<LabelRef> edited;
            const bool wasSelected = workspace_.selectedLabels() == std::vector{label};
            if (workspace_.edit(Tr::tr("editing a cell"),
                                [&](Project& project) {
                                    edited = setExtraCells(project, {&label, 1}, column, text);
                                }) &&
                wasSelected)
                workspace_.selectLabels(edited);
        },
        Qt::QueuedConnection);
    connect(&workspace, &Workspace::projectReplaced, this, [this] { audio_.reset(); });
    follow([this] { showColumns(); }, &Workspace::changed);
}

QStringList LabelColumnsController::offeredExtras() const
{
    QStringList columns = extraColumnsOf(workspace_.state());
    for (const QString& key : workspace_.state().settings[labelColumnsSetting].toObject().keys())
        if (key.startsWith('+'))
            columns << key.mid(1);
    columns << Tr::tr("Quality") << Tr::tr("Notes");
    columns.removeDuplicates();
    return columns;
}

bool LabelColumnsController::isShown(const QString& key) const
{
    constexpr qsizetype fewExtras = 4; // A table from Raven may have dozens.
    if (const QJsonValue chosen = workspace_.state().settings[labelColumnsSetting][key];
        chosen.isBool() || !key.startsWith('+'))
        return chosen.toBool();
    const QStringList present = extraColumnsOf(workspace_.state());
    return present.contains(key.mid(1)) &&
           (present.size() <= fewExtras || key == '+' + Tr::tr("Quality") || key == '+' + Tr::tr("Notes"));
}

void LabelColumnsController::setShown(const QString& key, bool shown)
{
    QJsonObject columns = workspace_.state().settings[labelColumnsSetting].toObject();
    columns[key] = shown;
    workspace_.edit({}, [&](Project& project) { project.setSetting(labelColumnsSetting, columns); });
}

void LabelColumnsController::fillMenu()
{
    QMenu& menu = panel_.columnsMenu();
    menu.clear();
    qDeleteAll(menu.findChildren<QMenu*>());
    const auto add = [this](QMenu& to, const QString& key, QString title) {
        QAction* action = to.addAction(title.replace('&', "&&"), this, [this, key](bool on) { setShown(key, on); });
        action->setObjectName("column " + key);
        action->setCheckable(true);
        action->setChecked(isShown(key));
    };
    QMenu *levels = menu.addMenu(Tr::tr("Level")), *frequencies = menu.addMenu(Tr::tr("Frequency")),
          *times = menu.addMenu(Tr::tr("Time")), *pitches = menu.addMenu(Tr::tr("Pitch")),
          *entropies = menu.addMenu(Tr::tr("Entropy"));
    for (const MeasureColumn& column : std::span(measureColumns()).subspan(firstAddedMeasure)) {
        const QString name = column.name;
        QMenu* group = name.endsWith("_hz") ? frequencies : (name.endsWith("_s") ? times : levels);
        if (name.startsWith("pitch") || name == "inflections" || name.startsWith("modulation"))
            group = pitches;
        add(name.contains("entropy") ? *entropies : *group, name, column.title);
    }
    menu.addSeparator();
    for (const QString& column : offeredExtras())
        add(menu, '+' + column, column);
    menu.addAction(Tr::tr("New column…"), this, [this] { askForColumn(); })->setObjectName("newLabelColumn");
}

void LabelColumnsController::askForColumn()
{
    auto* dialog = new FormDialog(&window_, "newColumnDialog", Tr::tr("New column"),
                                  Tr::tr("Double-click a cell of it to type there. It is exported with the labels."));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    const auto* heading = dialog->addField("columnHeading", Tr::tr("&Heading:"), new QLineEdit);
    dialog->setCheck([this, heading] {
        const QString text = heading->text().simplified();
        if (text.isEmpty() || LabelListModel::fixedTitles().contains(text, Qt::CaseInsensitive))
            fail(Tr::tr("Type a heading that the table does not have yet."));
        setShown('+' + text, true);
    });
    dialog->open();
}

void LabelColumnsController::showColumns()
{
    std::vector<AddedColumn> columns;
    for (const QString& column : offeredExtras())
        if (isShown('+' + column))
            columns.push_back({column});
    for (int i = firstAddedMeasure; i < std::ssize(measureColumns()); ++i) {
        const MeasureColumn& column = measureColumns()[i];
        const QString name = column.name;
        if (isShown(name))
            columns.push_back({column.title,
                               [this, i](const ListedLabel& row) { return measured_->value(*row.label, i); },
                               name.contains("_hz") || name.contains("_db") ? 1 : std::min(column.decimals, 3)});
    }
    panel_.setAddedColumns(std::move(columns));
    measure();
}

void LabelColumnsController::measure()
{
    const LabelQuery& query = panel_.model().query();
    if (std::ranges::none_of(query.added, [](const AddedColumn& column) { return bool(column.number); })) {
        requested_ = {};
        return workspace_.jobs().cancel(measureLabelsJob);
    }
    if (refreshAudio(audio_, workspace_)) {
        workspace_.jobs().cancel(measureLabelsJob);
        measured_ = std::make_shared<const MeasuredLabels>();
        requested_ = {};
    }
    const ProjectState& state = workspace_.state();
    const std::tuple wanted(state.labelLists, query.set, query.recording);
    if (!panel_.isVisible() || std::exchange(requested_, wanted) == wanted)
        return;
    constexpr std::size_t fewLabels = 50; // They are measured before a progress bar could be read.
    const bool isQuick = measured_->size() > 0 && panel_.model().rows().size() < measured_->size() + fewLabels &&
                         !workspace_.jobs().isRunning(measureLabelsJob);
    const auto adopt = [this](std::shared_ptr<const MeasuredLabels> part) {
        measured_ = std::move(part);
        panel_.showNewNumbers();
    };
    workspace_.jobs().run(
        {measureLabelsJob, isQuick ? QString() : Tr::tr("Measuring the labels")},
        [state, scope = LabelQuery{query.recording, query.set}, known = measured_, audio = audio_,
         adopt](const Job& job) {
            MeasuredLabels all = *known;
            return all.measure(listLabels(state, scope), *audio, job.context.task, [&] {
                job.post([adopt, part = std::make_shared<const MeasuredLabels>(all)] { adopt(part); });
            });
        },
        [this](const QStringList& problems) {
            if (!problems.isEmpty())
                Q_EMIT workspace_.problemsToShow(problems);
        });
}

} // namespace refrain
