#include "widgets/labels/ComparePanel.h"

#include "core/text/Text.h"
#include "widgets/charts/HeatMap.h"
#include "widgets/common/Placeholder.h"
#include "widgets/labels/ScoreList.h"
#include "widgets/style/Controls.h"

namespace refrain {
namespace {

enum CompareView { ConfusionView, WholeConfusionView, TopicsView, BayesView };

} // namespace

ComparePanel::ComparePanel(QAction* settle, QWidget* parent)
    : QWidget(parent), reference_(new QComboBox), judged_(new QComboBox), view_(new QComboBox),
      doubtful_(new QCheckBox(Tr::tr("Ignore “?”"))), notes_(hintLabel({})), scores_(new ScoreList),
      matrix_(new HeatMap), units_(new QListWidget)
{
    describe(scores_, "compareScores", Tr::tr("Scores"), {});
    describe(units_, "compareUnits", Tr::tr("The units of the cell"), {});
    matrix_->setObjectName("compareMatrix");
    matrix_->fitToSize();
    auto* scroller = new QScrollArea;
    scroller->setWidget(matrix_);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    matrixPage_ = new Placeholder(scroller, {});
    notes_->setObjectName("compareTraining");
    notes_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    notes_->setContentsMargins(8, 3, 8, 3);
    auto* stack = new QVBoxLayout(this);
    stack->setContentsMargins({});
    stack->setSpacing(0);
    stack->addLayout(makeControls(settle));
    stack->addWidget(matrixPage_, 1);
    stack->addWidget(notes_);

    units_->setUniformItemSizes(true);
    units_->setTextElideMode(Qt::ElideMiddle);
    units_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    units_->setFrameShape(QFrame::NoFrame);
    auto* details = new QSplitter;
    details->addWidget(units_);
    details->addWidget(scores_);
    details->setSizes({2700, 7300});
    details->setChildrenCollapsible(false);
    units_->hide();
    details_ = details;

    connect(matrix_, &HeatMap::cellClicked, this, [this](int row, int column) {
        if (view_->currentIndex() == ConfusionView)
            Q_EMIT cellChosen(charts_->unitsAtBrief(row, column));
        else if (view_->currentIndex() == WholeConfusionView)
            Q_EMIT cellChosen(charts_->unitsAt(row, column));
    });
    connect(units_, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0)
            Q_EMIT unitChosen(row);
    });
}

QLayout* ComparePanel::makeControls(QAction* settle)
{
    auto* grid = new QGridLayout;
    grid->setContentsMargins(8, 5, 8, 5);
    grid->setVerticalSpacing(4);
    grid->setHorizontalSpacing(8);
    view_->addItems({Tr::tr("Name against name"), Tr::tr("With every rare name"), Tr::tr("Topics in each type"),
                     Tr::tr("Names from topics")});
    for (const auto& [box, name, label] : {std::tuple(reference_, "compareReference", Tr::tr("Reference")),
                                           {judged_, "compareJudged", Tr::tr("Judge")},
                                           {view_, "compareView", Tr::tr("Show")}}) {
        box->setObjectName(name);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        auto* title = new QLabel(label);
        title->setBuddy(box);
        grid->addWidget(title, box == view_ ? 1 : 0, box == judged_ ? 2 : 0);
        grid->addWidget(box, box == view_ ? 1 : 0, box == judged_ ? 3 : 1);
    }
    doubtful_->setToolTip(Tr::tr("Count a name like “gurgle?” as “gurgle”."));
    auto* merge = new QToolButton;
    merge->setText(Tr::tr("Merge names…"));
    merge->setToolTip(Tr::tr("Count some names as others, for this comparison only"));
    auto* settleButton = new QToolButton;
    settleButton->setDefaultAction(settle);
    auto* names = new QHBoxLayout;
    names->addWidget(doubtful_);
    names->addWidget(merge);
    names->addStretch();
    grid->addLayout(names, 1, 2, 1, 3);
    grid->addWidget(settleButton, 0, 4);

    for (QComboBox* box : {reference_, judged_}) {
        connect(box, &QComboBox::activated, this, [this] {
            userChose_ = true;
            Q_EMIT requestChanged();
        });
    }
    connect(doubtful_, &QCheckBox::clicked, this, &ComparePanel::requestChanged);
    connect(merge, &QToolButton::clicked, this, &ComparePanel::mergesRequested);
    connect(view_, &QComboBox::activated, this, &ComparePanel::showResults);
    return grid;
}

void ComparePanel::setSets(const std::vector<const LabelSet*>& sets, Id reference, Id judged)
{
    for (const auto& [box, fallback] : {std::pair(reference_, reference), {judged_, judged}}) {
        const QVariant chosen = box->currentData();
        box->clear();
        for (const LabelSet* set : sets)
            box->addItem(set->name, set->id);
        box->setCurrentIndex(
            std::max(box->findData(userChose_ && box->findData(chosen) >= 0 ? chosen : QVariant(fallback)), 0));
    }
}

ComparisonRequest ComparePanel::request() const
{
    return {reference_->currentData().toLongLong(), judged_->currentData().toLongLong(), doubtful_->isChecked()};
}

void ComparePanel::setComparison(std::shared_ptr<const ComparisonCharts> charts)
{
    charts_ = std::move(charts);
    showResults();
}

void ComparePanel::setProblem(const QString& message)
{
    setComparison(nullptr);
    matrixPage_->setHint(message);
}

void ComparePanel::showResults()
{
    scores_->clear();
    notes_->clear();
    const int view = view_->currentIndex();
    const bool byName = view <= WholeConfusionView;
    units_->setVisible(byName && units_->count() > 0);
    matrixPage_->setEmpty(true);
    if (!charts_)
        return;
    const Comparison& comparison = charts_->comparison;
    const MatrixData& table = *std::array{&charts_->briefConfusion, &charts_->confusion, &charts_->topicsByType,
                                          &charts_->bayesConfusion}[view];
    notes_->setText(byName ? (comparison.notes + QStringList{Tr::tr("Click a cell to hear its units.")}).join(' ')
                           : table.title);
    if (table.values.empty())
        return matrixPage_->setHint(
            byName ? QString()
                   : Tr::tr("Press Analyse first: this needs topics for recordings that have reference labels."));
    matrixPage_->setEmpty(false);
    matrix_->setData(table);
    if (byName)
        scores_->showAgreement(comparison);
    else
        scores_->showNamesFromTopics(comparison.topics->heldOut);
}

void ComparePanel::setUnits(const QStringList& descriptions)
{
    units_->clear();
    units_->addItems(descriptions);
    units_->setCurrentRow(0);
    units_->setVisible(!descriptions.isEmpty());
}

} // namespace refrain
