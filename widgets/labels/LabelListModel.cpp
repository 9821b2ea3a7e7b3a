#include "widgets/labels/LabelListModel.h"

#include "core/text/Text.h"
#include "widgets/style/Colours.h"

namespace refrain {
namespace {

QString labelCell(const ListedLabel& row, LabelColumn column)
{
    if (column == LabelColumn::Name)
        return row.label->name.simplified();
    if (column == LabelColumn::Set)
        return row.set->name;
    if (column == LabelColumn::Recording)
        return row.recording->name();
    const std::optional<double> number = numberIn(column, *row.label);
    if (!number)
        return {};
    if (column == LabelColumn::Confidence)
        return Tr::tr("%1%").arg(qRound(100 * *number));
    return QLocale().toString(*number, 'f', column < LabelColumn::Low ? 3 : 0);
}

Qt::Alignment labelCellAlignment(int column)
{
    return Qt::AlignVCenter | (column >= static_cast<int>(LabelColumn::Onset) ? Qt::AlignRight : Qt::AlignLeft);
}

} // namespace

void LabelListModel::list(ProjectState project, Swatches swatches, const LabelQuery& query)
{
    beginResetModel();
    project_ = std::move(project);
    swatches_ = std::move(swatches);
    rows_ = listLabels(project_, query);
    endResetModel();
}

int LabelListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int LabelListModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(LabelColumn::Confidence) + 1;
}

QVariant LabelListModel::data(const QModelIndex& index, int role) const
{
    const auto column = static_cast<LabelColumn>(index.column());
    if (role == Qt::DisplayRole)
        return labelCell(rows_[index.row()], column);
    if (role == Qt::DecorationRole && column == LabelColumn::Name)
        return swatchIcon(swatches_.ofName(rows_[index.row()].label->name));
    return role == Qt::TextAlignmentRole ? QVariant(labelCellAlignment(index.column()).toInt()) : QVariant();
}

QVariant LabelListModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::TextAlignmentRole)
        return labelCellAlignment(section).toInt();
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{Tr::tr("Name"),      Tr::tr("Set"),       Tr::tr("Recording"),
                       Tr::tr("Start (s)"), Tr::tr("End (s)"),   Tr::tr("Length (s)"),
                       Tr::tr("Low (Hz)"),  Tr::tr("High (Hz)"), Tr::tr("Confidence")}
        .value(section);
}

} // namespace refrain
