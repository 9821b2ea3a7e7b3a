#pragma once

#include "core/scene/charts/ComparisonCharts.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QListWidget;

namespace refrain {

class HeatMap;
class Placeholder;
class ScoreList;

/// Shows a choice of two label sets, and their matrix. Its details are placed apart from it.
class ComparePanel : public QWidget {
    Q_OBJECT

public:
    /// A button offers `settle`.
    explicit ComparePanel(QAction* settle, QWidget* parent = nullptr);

    /// Returns the scores and the units of the cell that was clicked. The caller gives the widget a parent.
    QWidget* details() const { return details_; }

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
    QLayout* makeControls(QAction* settle);
    void showResults();

    QComboBox* reference_;
    QComboBox* judged_;
    QComboBox* view_;
    QCheckBox* doubtful_;
    QLabel* notes_;
    ScoreList* scores_;
    HeatMap* matrix_;
    Placeholder* matrixPage_;
    QListWidget* units_;
    QWidget* details_;
    std::shared_ptr<const ComparisonCharts> charts_;
    bool userChose_ = false;
};

} // namespace refrain
