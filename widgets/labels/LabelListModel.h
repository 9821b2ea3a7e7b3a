#pragma once

#include "core/project/LabelRows.h"
#include "core/scene/data/Swatches.h"

#include <QAbstractTableModel>

namespace refrain {

/// Labels as rows, with a column for each LabelColumn. It keeps the state that its rows point into.
class LabelListModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void list(ProjectState project, Swatches swatches, const LabelQuery& query);
    const std::vector<ListedLabel>& rows() const { return rows_; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    ProjectState project_;
    Swatches swatches_;
    std::vector<ListedLabel> rows_;
};

} // namespace refrain
