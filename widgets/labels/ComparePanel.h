#pragma once

#include "core/scene/charts/Comparison.h"

#include <QSplitter>

class QCheckBox;
class QComboBox;
class QLabel;
class QListWidget;
class QTreeWidget;

namespace refrain {

class HeatMap;
class Placeholder;

/// Two label sets to choose, their scores, a matrix, and the units of the cell that was clicked.
class ComparePanel : public QSplitter {
    Q_OBJECT

public:
    explicit ComparePanel(QWidget* parent = nullptr);

    /// Keeps the user's choices where those sets still exist.
    void setSets(const std::vector<const LabelSet*>& sets, Id reference, Id judged);
    /// Its merges are the caller's to fill in.
    ComparisonRequest request() const;
    void setComparison(std::shared_ptr<const Comparison> comparison);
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
    QLabel* training_;
    QTreeWidget* scores_;
    HeatMap* matrix_;
    Placeholder* matrixPage_;
    QListWidget* units_;
    Placeholder* unitsPage_;
    std::shared_ptr<const Comparison> comparison_;
    bool userChose_ = false;
};

} // namespace refrain
