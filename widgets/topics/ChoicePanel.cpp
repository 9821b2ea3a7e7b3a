#include "widgets/topics/ChoicePanel.h"

#include "core/scene/charts/ChoiceCharts.h"
#include "core/text/Text.h"
#include "widgets/charts/Chart.h"
#include "widgets/common/FormDialog.h"

namespace refrain {

ChoicePanel::ChoicePanel(QWidget* parent)
    : QWidget(parent), inertia_(new Chart), priors_{new Chart, new Chart}, score_(new QComboBox),
      useElbow_(new QPushButton), useBest_(new QPushButton)
{
    auto* tryWords = new QPushButton(Tr::tr("Try vocabulary sizes"));
    auto* tryTopics = new QPushButton(Tr::tr("Try topic settings…"));
    score_->setAccessibleName(Tr::tr("Score"));
    score_->setToolTip(
        Tr::tr("What to judge the settings by. Fit to the training sound nearly always favours more topics."));
    auto* buttons = new QVBoxLayout;
    buttons->setSpacing(3);
    for (const auto& [widget, name] : {std::pair<QWidget*, const char*>(tryWords, "tryVocabulary"),
                                       {useElbow_, "useElbow"},
                                       {tryTopics, "tryTopics"},
                                       {score_, "gridScore"},
                                       {useBest_, "useBest"}}) {
        widget->setObjectName(name);
        buttons->addWidget(widget);
    }
    buttons->insertSpacing(2, 10);
    buttons->addStretch();
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 4, 0, 0);
    row->addLayout(buttons);
    row->addWidget(inertia_, 3);
    for (const Prior prior : {Prior::Alpha, Prior::Beta}) {
        Chart* chart = priors_[static_cast<int>(prior)];
        row->addWidget(chart, 4);
        connect(chart, &Chart::pointClicked, this, [this, prior](int series, int point) {
            Q_EMIT pointChosen(gridPointAt(points_, prior, series, point));
        });
    }
    connect(inertia_, &Chart::pointClicked, this,
            [this](int, int point) { Q_EMIT vocabularyChosen(std::llround(curve_.sizes[point])); });
    connect(tryWords, &QPushButton::clicked, this, &ChoicePanel::vocabularySearchRequested);
    connect(tryTopics, &QPushButton::clicked, this, &ChoicePanel::askForGrid);
    connect(score_, &QComboBox::activated, this, &ChoicePanel::showGrid);
    connect(useElbow_, &QPushButton::clicked, this, [this] { Q_EMIT vocabularyChosen(curve_.elbowSize); });
    connect(useBest_, &QPushButton::clicked, this, [this] { Q_EMIT pointChosen(bestPoint(points_, score())); });
    setInertia({});
    setGrid({});
}

GridScore ChoicePanel::score() const
{
    return static_cast<GridScore>(score_->currentIndex());
}

void ChoicePanel::setInertia(InertiaCurve curve)
{
    curve_ = std::move(curve);
    inertia_->setData(inertiaChart(curve_));
    useElbow_->setEnabled(!curve_.sizes.empty());
    useElbow_->setText(curve_.sizes.empty() ? Tr::tr("Use the elbow") : Tr::tr("Use %1 words").arg(curve_.elbowSize));
}

void ChoicePanel::setGrid(std::vector<GridPoint> points)
{
    points_ = std::move(points);
    score_->clear();
    for (const GridScore kind : {GridScore::HeldOutPerplexity, GridScore::Perplexity, GridScore::Agreement})
        if (points_.empty() || points_.front().scores.contains(kind))
            score_->addItem(gridScoreTitle(kind));
    score_->setEnabled(!points_.empty());
    useBest_->setEnabled(!points_.empty());
    showGrid();
}

void ChoicePanel::showGrid()
{
    for (const Prior prior : {Prior::Alpha, Prior::Beta})
        priors_[static_cast<int>(prior)]->setData(gridChart(points_, prior, score()));
    useBest_->setText(points_.empty() ? Tr::tr("Use the best")
                                      : Tr::tr("Use the best: %1 topics").arg(bestPoint(points_, score()).topics));
}

void ChoicePanel::askForGrid()
{
    FormDialog dialog(this, "topicGridDialog", Tr::tr("Try topic settings"));
    TopicGrid grid = grid_;
    std::vector<std::function<void()>> readFields;
    for (const auto& [values, setting, label] : {std::tuple(&grid.topics, "topics", Tr::tr("Number of topics")),
                                                 {&grid.alphas, "alpha", Tr::tr("Topic mixing (alpha)")},
                                                 {&grid.betas, "beta", Tr::tr("Word mixing (beta)")}}) {
        QStringList numbers;
        for (const double value : *values)
            numbers << QString::number(value);
        auto* edit = dialog.addField(setting, label, new QLineEdit(numbers.join("  ")));
        readFields.emplace_back(
            [edit, values = values, setting = setting] { *values = parseSettingList(edit->text(), setting); });
    }
    auto* repeats = dialog.addField("repeats", Tr::tr("Runs for each setting"), new QSpinBox);
    repeats->setRange(1, 100);
    repeats->setValue(static_cast<int>(grid.repeats));
    dialog.setCheck([&] {
        for (const auto& read : readFields)
            read();
    });
    if (!dialog.ask())
        return;
    grid.repeats = repeats->value();
    grid_ = grid;
    Q_EMIT topicSearchRequested(grid_);
}

} // namespace refrain
