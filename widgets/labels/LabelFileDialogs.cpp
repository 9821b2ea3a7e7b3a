#include "widgets/labels/LabelFileDialogs.h"

#include "core/project/LabelEdits.h"
#include "core/text/Text.h"
#include "widgets/labels/LabelsPanel.h"

#include <QtWidgets>

namespace refrain {

LabelImportDialog::LabelImportDialog(QWidget* parent, ProjectState project, LabelImportOptions options)
    : FormDialog(parent, "importDialog", Tr::tr("Import labels")), project_(std::move(project)),
      options_(std::move(options)), format_(addField("importFormat", Tr::tr("Format:"), new QLabel)),
      column_(addField("importColumn", Tr::tr("&Names from:"), new QComboBox)),
      recording_(addField("importRecording", Tr::tr("&Recording:"), new QComboBox)),
      set_(addField("importSet", Tr::tr("&Into:"), new QComboBox)),
      setName_(addField("importSetName", Tr::tr("Name of the new &set:"), new QLineEdit)), summary_(new QLabel),
      rows_(new LabelListModel(this)), problems_(new QPlainTextEdit)
{
    recording_->addItem(Tr::tr("As the table or the file's name says"), Id(0));
    for (const Recording& recording : project_.recordings)
        recording_->addItem(recording.name(), recording.id);
    set_->addItem(Tr::tr("A new label set"), Id(0));
    for (const LabelSet* set : shownSets(project_))
        if (!set->holdsProposals())
            set_->addItem(set->name, set->id);
    setName_->setText(project_.unusedSetName(Tr::tr("Imported labels")));
    format_->setTextFormat(Qt::PlainText);
    summary_->setObjectName("importSummary");
    summary_->setText(Tr::tr("Reading…"));
    auto* table = new QTableView;
    table->setObjectName("importRows");
    table->setAccessibleName(Tr::tr("The labels to import"));
    table->setModel(rows_);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    styleLabelTable(*table);
    for (const LabelColumn column : {LabelColumn::Set, LabelColumn::Length, LabelColumn::Confidence})
        table->hideColumn(static_cast<int>(column));
    problems_->setObjectName("importProblems");
    problems_->setAccessibleName(Tr::tr("What was skipped, and why"));
    problems_->setReadOnly(true);
    problems_->setMaximumHeight(6 * fontMetrics().height());
    addBody(summary_, 0);
    addBody(table, 1);
    addBody(problems_, 0);
    okButton().setText(Tr::tr("Import"));
    okButton().setEnabled(false);
    resize(54 * fontMetrics().height(), 38 * fontMetrics().height());

    connect(column_, &QComboBox::activated, this, [this] {
        options_.nameColumn = column_->currentText();
        changeOptions();
    });
    connect(recording_, &QComboBox::activated, this, [this] {
        options_.recording = recording_->currentData().toLongLong();
        changeOptions();
    });
    connect(set_, &QComboBox::currentIndexChanged, this, [this](int index) { setName_->setEnabled(index == 0); });
}

void LabelImportDialog::changeOptions()
{
    okButton().setEnabled(false); // What is shown is no longer what was asked for.
    Q_EMIT optionsChanged();
}

void LabelImportDialog::setPreview(LabelImport preview)
{
    preview_ = std::move(preview);
    QStringList formats, columns, used;
    for (const LabelFileImport& file : preview_.files) {
        formats << file.table.formatName;
        columns << file.table.nameColumnChoices;
        if (!file.table.nameColumn.isEmpty())
            used << file.table.nameColumn;
    }
    for (QStringList* list : {&formats, &columns, &used})
        list->removeDuplicates();
    format_->setText(formats.join(", "));
    column_->clear();
    column_->setPlaceholderText(used.isEmpty() ? Tr::tr("No column") : used.join(", "));
    column_->addItems(columns);
    column_->setCurrentIndex(used.size() == 1 ? column_->findText(used.front()) : -1);
    column_->setEnabled(!columns.isEmpty());
    problems_->setPlainText(preview_.problems.isEmpty() ? Tr::tr("Nothing was skipped.")
                                                        : preview_.problems.join('\n'));
    showRows();
}

void LabelImportDialog::showRows()
{
    std::map<Id, Labels> all;
    for (const LabelFileImport& file : preview_.files)
        for (const auto& [recording, labels] : file.labels)
            std::ranges::copy(labels, std::back_inserter(all[recording]));
    ProjectState shown{project_.recordings, {LabelSet{.id = 1}}};
    for (auto& [recording, labels] : all) {
        std::ranges::stable_sort(labels, {}, &ProjectLabel::onsetS);
        if (!labels.empty())
            shown.labelLists[{1, recording}] = std::make_shared<const Labels>(std::move(labels));
    }
    rows_->list(shown, {}, {});
    summary_->setText(
        Tr::tr("Labels: %1. Recordings: %2.").arg(QLocale().toString(rows_->rowCount())).arg(shown.labelLists.size()));
    okButton().setEnabled(rows_->rowCount() > 0);
}

LabelSet LabelImportDialog::targetSet() const
{
    if (const LabelSet* set = project_.labelSet(set_->currentData().toLongLong()))
        return *set;
    const QString name = setName_->text().simplified();
    return {.name = project_.unusedSetName(name.isEmpty() ? Tr::tr("Imported labels") : name)};
}

std::optional<LabelExport> askWhatToExport(QWidget* parent, const ProjectState& project, const Recording& current)
{
    const std::vector<std::pair<QString, std::optional<LabelFormat>>> formats = {
        {Tr::tr("Raven selection table"), LabelFormat::Raven},
        {Tr::tr("Audacity labels (times, band and name only)"), LabelFormat::Audacity},
        {Tr::tr("Praat TextGrid (times and name only)"), LabelFormat::TextGrid},
        {Tr::tr("CSV table"), LabelFormat::Csv},
        {Tr::tr("A WAV clip of each label"), std::nullopt}};
    FormDialog dialog(parent, "exportLabelsDialog", Tr::tr("Export labels"));
    auto* set = dialog.addField("exportSet", Tr::tr("Label &set:"), new QComboBox);
    auto* recordings = dialog.addField("exportRecordings", Tr::tr("&Recordings:"), new QComboBox);
    auto* format = dialog.addField("exportFormat", Tr::tr("&Format:"), new QComboBox);
    for (const LabelSet& candidate : project.labelSets) {
        if (!isBlind(project) || &candidate == activeSet(project))
            set->addItem(candidate.name, candidate.id);
        if (&candidate == activeSet(project))
            set->setCurrentIndex(set->count() - 1);
    }
    recordings->addItem(current.name(), current.id);
    if (project.recordings.size() > 1)
        recordings->addItem(Tr::tr("All recordings"), Id(0));
    for (const auto& [name, value] : formats)
        format->addItem(name);
    dialog.okButton().setText(Tr::tr("Export…"));
    if (!dialog.ask())
        return std::nullopt;
    return LabelExport{set->currentData().toLongLong(), recordings->currentData().toLongLong(),
                       formats[format->currentIndex()].second};
}

} // namespace refrain
