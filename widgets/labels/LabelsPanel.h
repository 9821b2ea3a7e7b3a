#pragma once

#include "widgets/labels/LabelListModel.h"

#include <QTableView>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QMenu;

namespace refrain {

class Placeholder;

/// A table of labels, with its filters. While it is hidden it does no work.
class LabelsPanel : public QWidget {
    Q_OBJECT

public:
    LabelsPanel();

    QTableView& table() const { return *table_; }
    void setProject(const ProjectState& project, const Swatches& swatches, Id currentRecording);
    void setSelected(const std::vector<LabelRef>& labels);
    const LabelListModel& model() const { return *model_; }
    /// Returns the menu of the Columns button, which its owner fills.
    QMenu& columnsMenu() const { return *columnsMenu_; }
    void setAddedColumns(std::vector<AddedColumn> columns);
    /// Shows measurements that have arrived, and sorts and filters again if that goes by them.
    void showNewNumbers();

Q_SIGNALS:
    /// The project, the filters or the columns have changed while the panel is on show.
    void listChanged();
    /// The user selected these labels. `current` is the row that they went to, or null.
    void selectRequested(const std::vector<refrain::LabelRef>& labels, const refrain::ListedLabel* current);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void fillSets();
    void fillFilterColumns();
    void relist();
    void showSelected(bool scroll);
    void requestSelection();

    QTableView* table_;
    LabelListModel* model_;
    Placeholder* body_;
    QLineEdit* filter_;
    QComboBox* sets_;
    QCheckBox* onlyCurrent_;
    QLabel* count_;
    QComboBox* filterColumn_;
    QLineEdit* condition_;
    QMenu* columnsMenu_;
    std::vector<AddedColumn> added_;
    ProjectState project_;
    Swatches swatches_;
    Id recording_ = 0;
    std::vector<LabelRef> selected_;
    bool syncing_ = false;
};

/// Gives a table row heights and column widths that cost nothing for each row.
void styleLabelTable(QTableView& table);

} // namespace refrain
