#pragma once

#include "core/scene/charts/ComparisonCharts.h"

#include <QSplitter>

class QCheckBox;
class QComboBox;
class QLabel;
class QListWidget;
class QTreeWidget;

namespace refrain {

class HeatMap;
class Placeholder;

/// Shows a choice of two label sets, their scores, a matrix, and the units of the cell that was clicked.
class ComparePanel : public QSplitter {
    Q_OBJECT

public:
    explicit ComparePanel(QWidget* parent = nullptr);

    /// Offers these sets, with these two chosen. The user's own choices are kept where those sets still exist.
    void setSets(const std::vector<const LabelSet*>& sets, Id reference, Id judged);
    /// Returns what the user has chosen. The caller adds the merges.
    ComparisonRequest request() const;
    void setComparison(std::shared_ptr<const ComparisonCharts> charts);
    void setProblem(const QString& message);
    void setUnits(const QStringList& descriptions);

Q_SIGNALS:
    void requestChanged();
    void mergesRequested();
    void cellChosen(const std::vector<refrain::LabelRef>& units);
    void unitChosen(int index);

private:
    QWidget* makeControls();
    void showResults();

    QComboBox* reference_;
    QComboBox* judged_;
    QComboBox* view_;
    QCheckBox* doubtful_;
    QLabel* notes_;
    QTreeWidget* scores_;
    HeatMap* matrix_;
    Placeholder* matrixPage_;
    QListWidget* units_;
    Placeholder* unitsPage_;
    std::shared_ptr<const ComparisonCharts> charts_;
    bool userChose_ = false;
};

} // namespace refrain
