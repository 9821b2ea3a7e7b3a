#include "widgets/topics/TopicsPanel.h"

#include "core/text/Text.h"
#include "widgets/charts/Chart.h"
#include "widgets/style/Colours.h"
#include "widgets/style/Controls.h"

namespace refrain {

TopicsPanel::TopicsPanel(QWidget* parent)
    : QSplitter(parent), spectra(new Chart), mixtures(new Chart), perplexity(new Chart), list_(new QTreeWidget)
{
    list_->setObjectName("topicList");
    list_->setAccessibleName(Tr::tr("Topics"));
    list_->setHeaderLabels({Tr::tr("Topic"), Tr::tr("Share")});
    list_->setToolTip(Tr::tr("Click a topic to go to a clear example of it. Click again for the next."));
    list_->setFrameShape(QFrame::NoFrame);
    stretchFirstColumn(*list_);
    for (QWidget* part : std::initializer_list<QWidget*>{list_, spectra, mixtures, perplexity})
        addWidget(part);
    setSizes({260, 400, 460, 250});
    setChildrenCollapsible(false);

    connect(list_, &QTreeWidget::itemSelectionChanged, this, [this] {
        const QString name =
            list_->selectedItems().isEmpty() ? QString() : list_->selectedItems().constFirst()->text(0);
        spectra->highlight(name);
        mixtures->highlight(name);
    });
    const auto choose = [this](QTreeWidgetItem* item) { Q_EMIT topicChosen(item->data(0, Qt::UserRole).toInt()); };
    connect(list_, &QTreeWidget::itemClicked, this, choose);
    connect(new QShortcut(Qt::Key_Return, list_, nullptr, nullptr, Qt::WidgetShortcut), &QShortcut::activated, this,
            [this, choose] {
                if (list_->currentItem())
                    choose(list_->currentItem());
            });
    for (Chart* chart : {spectra, mixtures}) {
        connect(chart, &Chart::pointClicked, this, [this, chart, choose](int series) {
            QTreeWidgetItem* item =
                list_->findItems(chart->chartData().series[series].name, Qt::MatchExactly).constFirst();
            list_->setCurrentItem(item);
            choose(item);
        });
    }
}

void TopicsPanel::setTopics(const std::vector<LegendEntry>& topics, const std::vector<float>& shares)
{
    list_->clear();
    for (const LegendEntry& topic : topics) {
        auto* item = new QTreeWidgetItem(
            list_, {topic.name, Tr::tr("%1%").arg(locale().toString(100 * shares[topic.column], 'f', 1))});
        item->setIcon(0, swatchIcon(topic.swatch));
        item->setData(0, Qt::UserRole, topic.column);
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    }
}

} // namespace refrain
