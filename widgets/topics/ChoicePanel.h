#pragma once

#include "core/pipeline/topics/ModelChoice.h"

#include <QWidget>

#include <array>

class QComboBox;
class QPushButton;

namespace refrain {

class Chart;

/// The two searches for settings, with their plots. A click on a point, or on a Use button, asks to adopt it.
class ChoicePanel : public QWidget {
    Q_OBJECT

public:
    explicit ChoicePanel(QWidget* parent = nullptr);

    void setInertia(InertiaCurve curve);
    void setGrid(std::vector<GridPoint> points);

Q_SIGNALS:
    void vocabularySearchRequested();
    void topicSearchRequested(const refrain::TopicGrid& grid);
    void vocabularyChosen(qlonglong size);
    void pointChosen(const refrain::GridPoint& point);

private:
    void askForGrid();
    void showGrid();
    GridScore score() const;

    InertiaCurve curve_;
    std::vector<GridPoint> points_;
    TopicGrid grid_;
    Chart* inertia_;
    std::array<Chart*, 2> priors_;
    QComboBox* score_;
    QPushButton* useElbow_;
    QPushButton* useBest_;
};

} // namespace refrain
