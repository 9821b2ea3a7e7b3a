#include "widgets/labels/LabelsPanel.h"

#include "core/project/LabelEdits.h"
#include "core/text/Text.h"
#include "widgets/common/Placeholder.h"

#include <QtWidgets>

namespace refrain {
namespace {

/// A quicker header. Qt's own asks whether each whole column is selected, which takes seconds with many selected rows.
class LabelsHeader : public QHeaderView {
public:
    explicit LabelsHeader(QWidget* parent) : QHeaderView(Qt::Horizontal, parent) { setSectionsClickable(true); }

    void setSelectionModel(QItemSelectionModel* /*rows*/) override
    {
        QHeaderView::setSelectionModel(new QItemSelectionModel(model(), this));
    }
};

} // namespace

void styleLabelTable(QTableView& table)
{
    const QFontMetrics metrics = table.fontMetrics();
    table.verticalHeader()->hide();
    table.verticalHeader()->setMinimumSectionSize(1);
    table.verticalHeader()->setDefaultSectionSize(metrics.height() + 4);
    table.verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    table.horizontalHeader()->setDefaultSectionSize(metrics.horizontalAdvance("Confidence") + 2 * metrics.height());
    for (const LabelColumn column : {LabelColumn::Name, LabelColumn::Set, LabelColumn::Recording})
        table.horizontalHeader()->setSectionResizeMode(static_cast<int>(column), QHeaderView::Stretch);
    table.setSelectionBehavior(QAbstractItemView::SelectRows);
    table.setTextElideMode(Qt::ElideMiddle);
    table.setTabKeyNavigation(false);
    table.setShowGrid(false);
    table.setWordWrap(false);
    table.setAlternatingRowColors(true);
}

LabelsPanel::LabelsPanel()
    : table_(new QTableView), model_(new LabelListModel(this)), body_(new Placeholder(table_, {})),
      filter_(new QLineEdit), sets_(new QComboBox), onlyCurrent_(new QCheckBox(Tr::tr("Only this recording"))),
      count_(new QLabel)
{
    setObjectName("labelsPanel");
    table_->setObjectName("labelTable");
    table_->setAccessibleName(Tr::tr("Labels"));
    table_->setHorizontalHeader(new LabelsHeader(table_));
    table_->setModel(model_);
    table_->setFrameShape(QFrame::NoFrame);
    styleLabelTable(*table_);
    QHeaderView* header = table_->horizontalHeader();
    header->setSortIndicator(static_cast<int>(LabelColumn::Recording), Qt::AscendingOrder);
    header->setSortIndicatorShown(true);
    filter_->setObjectName("labelFilter");
    filter_->setAccessibleName(Tr::tr("Filter by name"));
    filter_->setPlaceholderText(filter_->accessibleName());
    filter_->setClearButtonEnabled(true);
    sets_->setObjectName("labelSetFilter");
    sets_->setAccessibleName(Tr::tr("Label set"));
    onlyCurrent_->setObjectName("onlyThisRecording");

    auto* filters = new QWidget;
    filters->setFixedWidth(13 * fontMetrics().height());
    auto* column = new QVBoxLayout(filters);
    for (QWidget* control : QList<QWidget*>{filter_, sets_, onlyCurrent_, count_})
        column->addWidget(control);
    column->addStretch();
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(filters);
    row->addWidget(body_, 1);

    const auto requery = [this] {
        relist();
        table_->scrollToTop();
    };
    connect(filter_, &QLineEdit::textChanged, this, requery);
    connect(sets_, &QComboBox::activated, this, requery);
    connect(onlyCurrent_, &QCheckBox::toggled, this, requery);
    connect(header, &QHeaderView::sortIndicatorChanged, this, requery);
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &LabelsPanel::requestSelection);
}

void LabelsPanel::setProject(const ProjectState& project, const Swatches& swatches, Id currentRecording)
{
    const bool sameRows = project.labelLists == project_.labelLists && project.labelSets == project_.labelSets &&
                          project.recordings == project_.recordings && isBlind(project) == isBlind(project_) &&
                          (currentRecording == recording_ || !onlyCurrent_->isChecked());
    project_ = project;
    swatches_ = swatches;
    recording_ = currentRecording;
    if (!sameRows && isVisible()) {
        fillSets();
        relist();
    }
}

void LabelsPanel::setSelected(const std::vector<LabelRef>& labels)
{
    selected_ = labels;
    if (isVisible() && !syncing_)
        showSelected(true);
}

void LabelsPanel::showEvent(QShowEvent* /*event*/)
{
    fillSets();
    relist();
}

void LabelsPanel::fillSets()
{
    const QVariant chosen = sets_->currentData();
    sets_->clear();
    sets_->addItem(isBlind(project_) ? activeSet(project_)->name : Tr::tr("All sets"), Id(0));
    if (!isBlind(project_))
        for (const LabelSet& set : project_.labelSets)
            sets_->addItem(set.name, set.id);
    sets_->setCurrentIndex(std::max(sets_->findData(chosen), 0));
}

void LabelsPanel::relist()
{
    const QScopedValueRollback syncing(syncing_, true);
    const QHeaderView& header = *table_->horizontalHeader();
    model_->list(project_, swatches_,
                 {onlyCurrent_->isChecked() ? recording_ : 0, sets_->currentData().toLongLong(),
                  filter_->text().trimmed(), static_cast<LabelColumn>(header.sortIndicatorSection()),
                  header.sortIndicatorOrder() == Qt::DescendingOrder});
    count_->setText(Tr::tr("Labels: %1").arg(QLocale().toString(model_->rowCount())));
    body_->setHint(project_.labelLists.empty()
                       ? Tr::tr("There are no labels yet. Hold Ctrl and drag on the spectrogram to draw one.")
                       : Tr::tr("No label fits these filters."));
    body_->setEmpty(model_->rows().empty());
    showSelected(false);
}

void LabelsPanel::showSelected(bool scroll)
{
    const QScopedValueRollback syncing(syncing_, true);
    std::vector<Id> ids(selected_.size());
    std::ranges::transform(selected_, ids.begin(), &LabelRef::label);
    std::ranges::sort(ids);
    const std::vector<ListedLabel>& rows = model_->rows();
    const auto isSelected = [&](int row) {
        return row < std::ssize(rows) && std::ranges::binary_search(ids, rows[row].label->id);
    };
    QItemSelection runs;
    for (int row = 0, end = ids.empty() ? 0 : model_->rowCount(); row < end; ++row) {
        const int first = row;
        while (isSelected(row))
            ++row;
        if (row > first)
            runs.append({model_->index(first, 0), model_->index(row - 1, model_->columnCount() - 1)});
    }
    const int position = table_->verticalScrollBar()->value();
    table_->selectionModel()->clear();
    table_->selectionModel()->select(runs, QItemSelectionModel::Select);
    if (runs.isEmpty())
        return;
    table_->selectionModel()->setCurrentIndex(runs.first().topLeft(), QItemSelectionModel::NoUpdate);
    if (!scroll)
        table_->verticalScrollBar()->setValue(position);
}

void LabelsPanel::requestSelection()
{
    if (syncing_)
        return;
    const QScopedValueRollback syncing(syncing_, true);
    std::vector<LabelRef> labels;
    std::optional<ListedLabel> only;
    for (const QItemSelectionRange& run : table_->selectionModel()->selection()) {
        for (int row = run.top(); row <= run.bottom(); ++row)
            labels.push_back(model_->rows()[row].ref());
        only = model_->rows()[run.top()];
    }
    Q_EMIT selectRequested(labels, labels.size() == 1 ? &*only : nullptr);
}

} // namespace refrain
