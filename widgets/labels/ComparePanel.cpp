#include "widgets/labels/ComparePanel.h"

#include "core/text/Text.h"
#include "widgets/charts/HeatMap.h"
#include "widgets/common/Placeholder.h"
#include "widgets/style/Controls.h"

namespace refrain {
namespace {

enum CompareView { ConfusionView, TopicsView, BayesView };

struct ScoreLine {
    QString name;
    QString value;
    QString help;
};

QString twoDecimals(double value)
{
    return QLocale().toString(value, 'f', 2);
}

std::vector<ScoreLine> agreementLines(const Comparison& comparison)
{
    const Agreement& a = comparison.agreement;
    const bool hasBoundaryError = a.matched > 0 && !comparison.sharesBoundaries;
    return {{Tr::tr("Units agree (F1)"), twoDecimals(a.f1),
             Tr::tr("1 when every unit of each set overlaps one of the other by at least half, in the same band.")},
            {Tr::tr("Types agree (AMI)"), twoDecimals(a.ami),
             Tr::tr("Adjusted mutual information: 0 is chance, and 1 is the same grouping under any names.")},
            {Tr::tr("Precision"), twoDecimals(a.precision),
             Tr::tr("The share of the judged units that match a reference unit.")},
            {Tr::tr("Recall"), twoDecimals(a.recall), Tr::tr("The share of the reference units that were found.")},
            {Tr::tr("Split / merged"), QString("%1 / %2").arg(a.splits).arg(a.merges),
             Tr::tr("Reference units found in pieces, and judged units that join several.")},
            {Tr::tr("Boundary error"),
             hasBoundaryError ? QLocale().toString(1000 * a.medianBoundaryErrorS, 'f', 0) + " ms" : "–",
             Tr::tr("The median difference of onsets and offsets, over the matches.")},
            {Tr::tr("Cohen's kappa"), twoDecimals(a.kappa),
             Tr::tr("Agreement beyond chance, after the best matching of the two sets' names.")},
            {Tr::tr("Adjusted Rand index"), twoDecimals(a.ari),
             Tr::tr("Whether pairs of units are grouped alike: 0 is chance, and 1 is always.")},
            {Tr::tr("V-measure"), twoDecimals(a.v.harmonicMean),
             Tr::tr("Whether types are pure and complete. It is not corrected for chance.")},
            {Tr::tr("Sequence error rate"), twoDecimals(a.sequenceErrorRate),
             Tr::tr("The edits that turn one sequence of names into the other, per reference unit.")}};
}

std::vector<ScoreLine> bayesLines(const TopicClasses::HeldOut& bayes)
{
    return {{Tr::tr("Song or not"), twoDecimals(bayes.songBalancedAccuracy),
             Tr::tr("The balanced accuracy of telling labelled sound from the rest by its topics. Chance is 0.5.")},
            {Tr::tr("Right name"), twoDecimals(bayes.nameAccuracy),
             Tr::tr("The share of the bars inside labels whose most probable name is their own.")},
            {Tr::tr("All bars right"), twoDecimals(bayes.accuracy),
             Tr::tr("Each recording is scored by what the others' labels taught.")},
            {Tr::tr("By guessing"), twoDecimals(bayes.commonestClassShare),
             Tr::tr("The accuracy of always guessing the commonest class.")}};
}

} // namespace

ComparePanel::ComparePanel(QWidget* parent)
    : QSplitter(parent), reference_(new QComboBox), judged_(new QComboBox), view_(new QComboBox),
      doubtful_(new QCheckBox(Tr::tr("Ignore “?”"))), notes_(new QLabel), scores_(new QTreeWidget),
      matrix_(new HeatMap), units_(new QListWidget),
      unitsPage_(new Placeholder(units_, Tr::tr("Click a cell to list its units.")))
{
    scores_->setObjectName("compareScores");
    scores_->setAccessibleName(Tr::tr("Scores"));
    scores_->setColumnCount(2);
    scores_->setHeaderHidden(true);
    stretchFirstColumn(*scores_);
    matrix_->setObjectName("compareMatrix");
    auto* scroller = new QScrollArea;
    scroller->setWidget(matrix_);
    scroller->setWidgetResizable(true);
    matrixPage_ = new Placeholder(scroller, {});
    notes_->setObjectName("compareTraining");
    notes_->setTextFormat(Qt::PlainText);
    notes_->setWordWrap(true);
    notes_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    notes_->setContentsMargins(6, 4, 6, 2);
    auto* results = new QWidget;
    auto* stack = new QVBoxLayout(results);
    stack->setContentsMargins({});
    stack->setSpacing(0);
    stack->addWidget(notes_);
    stack->addWidget(matrixPage_, 1);
    units_->setObjectName("compareUnits");
    units_->setAccessibleName(Tr::tr("The units of the cell"));
    units_->setUniformItemSizes(true);
    units_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (QFrame* frame : std::initializer_list<QFrame*>{scores_, scroller, units_})
        frame->setFrameShape(QFrame::NoFrame);
    for (QWidget* part : std::initializer_list<QWidget*>{makeControls(), scores_, results, unitsPage_})
        addWidget(part);
    setStretchFactor(2, 1);
    setSizes({270, 210, 650, 230});
    setChildrenCollapsible(false);

    connect(matrix_, &HeatMap::cellClicked, this, [this](int row, int column) {
        if (view_->currentIndex() == ConfusionView)
            Q_EMIT cellChosen(charts_->unitsAt(row, column));
    });
    connect(units_, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0)
            Q_EMIT unitChosen(row);
    });
}

QWidget* ComparePanel::makeControls()
{
    auto* controls = new QWidget;
    auto* form = new QFormLayout(controls);
    form->setVerticalSpacing(3);
    form->setContentsMargins(8, 6, 4, 2);
    view_->addItems({Tr::tr("Name against name"), Tr::tr("Topics in each type"), Tr::tr("Names from topics")});
    for (const auto& [box, name, label] : {std::tuple(reference_, "compareReference", Tr::tr("Reference")),
                                           {judged_, "compareJudged", Tr::tr("Judge")},
                                           {view_, "compareView", Tr::tr("Show")}}) {
        box->setObjectName(name);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        form->addRow(label, box);
    }
    doubtful_->setToolTip(Tr::tr("Count a name like “gurgle?” as “gurgle”."));
    auto* merge = new QPushButton(Tr::tr("Merge names…"));
    merge->setToolTip(Tr::tr("Count some names as others, for this comparison only"));
    form->addRow(doubtful_, merge);

    for (QComboBox* box : {reference_, judged_}) {
        connect(box, &QComboBox::activated, this, [this] {
            userChose_ = true;
            Q_EMIT requestChanged();
        });
    }
    connect(doubtful_, &QCheckBox::clicked, this, &ComparePanel::requestChanged);
    connect(merge, &QPushButton::clicked, this, &ComparePanel::mergesRequested);
    connect(view_, &QComboBox::activated, this, &ComparePanel::showResults);
    return controls;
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
    unitsPage_->setVisible(view == ConfusionView);
    matrixPage_->setEmpty(true);
    if (!charts_)
        return;
    const Comparison& comparison = charts_->comparison;
    const MatrixData& table = view == ConfusionView
                                  ? charts_->confusion
                                  : (view == TopicsView ? charts_->topicsByType : charts_->bayesConfusion);
    notes_->setText(view == ConfusionView ? comparison.notes.join(' ') : table.title);
    if (table.values.empty())
        return matrixPage_->setHint(
            view == ConfusionView
                ? QString()
                : Tr::tr("Press Analyse first: this needs topics for recordings that have reference labels."));
    matrixPage_->setEmpty(false);
    matrix_->setData(table);
    for (const ScoreLine& line :
         view == ConfusionView ? agreementLines(comparison) : bayesLines(comparison.topics->heldOut)) {
        auto* item = new QTreeWidgetItem(scores_, {line.name, line.value});
        item->setToolTip(0, "<qt>" + line.help.toHtmlEscaped() + "</qt>");
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    }
}

void ComparePanel::setUnits(const QStringList& descriptions)
{
    units_->clear();
    units_->addItems(descriptions);
    units_->setCurrentRow(0);
    unitsPage_->setEmpty(descriptions.isEmpty());
}

} // namespace refrain
