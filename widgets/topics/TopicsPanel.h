#pragma once

#include "core/scene/data/ChartData.h"

#include <QSplitter>

class QTreeWidget;

namespace refrain {

class Chart;

/// The list of topics with their shares, their mean spectra, their mean mixtures and the training curve.
class TopicsPanel : public QSplitter {
    Q_OBJECT

public:
    explicit TopicsPanel(QWidget* parent = nullptr);

    void setTopics(const std::vector<LegendEntry>& topics, const std::vector<float>& shares);
    Chart* const spectra;
    Chart* const mixtures;
    Chart* const perplexity;

Q_SIGNALS:
    /// The user wants to see and hear this topic.
    void topicChosen(int topic);

private:
    QTreeWidget* list_;
};

} // namespace refrain
