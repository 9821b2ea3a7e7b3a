#include "widgets/labels/MappingEditor.h"

#include "core/text/Text.h"

#include <QtWidgets>

namespace refrain {
namespace {

/// Returns a column as ColumnChoices name it: by its heading, or by its number where another has the same.
QString choiceOfColumn(const ColumnMapping& mapping, int column)
{
    const QString& heading = mapping.headings[column];
    return mapping.headings.count(heading) == 1 && heading != columnPerSpecies ? heading : QString::number(column + 1);
}

bool endsLabel(ColumnRole role)
{
    return role == ColumnRole::End || role == ColumnRole::Duration;
}

QString headingWithValue(const ColumnMapping& mapping, int column)
{
    constexpr qsizetype longest = 24;
    const QString value = mapping.firstCells[column].simplified();
    if (value.isEmpty())
        return mapping.headings[column];
    return mapping.headings[column] + ":  " + (value.size() > longest ? "…" + value.right(longest) : value);
}

} // namespace

MappingEditor::MappingEditor(QWidget* parent)
    : QWidget(parent), thresholdLabel_(new QLabel(Tr::tr("Present from:"))), threshold_(new QDoubleSpinBox)
{
    using enum ColumnRole;
    constexpr int rows = 6, cellsInARole = 3;
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    int index = 0;
    for (const ColumnRole role :
         {Start, End, Duration, FileOffset, Low, High, Name, OtherName, Score, Recording, Folder, Channel}) {
        const RoleBoxes boxes = boxes_[role] = makeBoxes(role);
        auto* label = new QLabel(Tr::tr("%1:").arg(displayName(role)));
        label->setBuddy(boxes.column);
        const int row = index % rows, left = index / rows * cellsInARole;
        grid->addWidget(label, row, left);
        grid->addWidget(boxes.column, row, left + 1, 1, boxes.unit ? 1 : 2);
        if (boxes.unit)
            grid->addWidget(boxes.unit, row, left + 2);
        grid->setColumnStretch(left + 1, left == 0 ? 3 : 2);
        ++index;
    }
    boxes_[FileOffset].column->setToolTip(Tr::tr("Where a label starts within its recording, if the start and the end "
                                                 "count from elsewhere, as in a Raven sequence of files."));
    boxes_[Folder].column->setToolTip(Tr::tr("Tells recordings of the same name apart."));
    threshold_->setObjectName("mapThreshold");
    threshold_->setRange(-1000, 1000);
    threshold_->setSingleStep(0.05);
    threshold_->setKeyboardTracking(false);
    threshold_->setToolTip(Tr::tr("A species gets a label in each row where its column reaches this value."));
    thresholdLabel_->setBuddy(threshold_);
    grid->addWidget(thresholdLabel_, rows, cellsInARole);
    grid->addWidget(threshold_, rows, cellsInARole + 1);
    connect(threshold_, &QDoubleSpinBox::valueChanged, this, [this](double value) {
        mapping_.choices.threshold = value;
        Q_EMIT choicesChanged(mapping_.choices);
    });
}

MappingEditor::RoleBoxes MappingEditor::makeBoxes(ColumnRole role)
{
    constexpr int shownCharacters = 12;
    RoleBoxes boxes{new QComboBox(this), unitsFor(role).empty() ? nullptr : new QComboBox(this)};
    boxes.column->setObjectName("column-" + keyword(role));
    boxes.column->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    boxes.column->setMinimumContentsLength(shownCharacters);
    connect(boxes.column, &QComboBox::activated, this,
            [this, role, box = boxes.column] { chooseColumn(role, box->currentData().toString()); });
    if (!boxes.unit)
        return boxes;
    boxes.unit->setObjectName("unit-" + keyword(role));
    boxes.unit->setAccessibleName(Tr::tr("Unit of “%1”").arg(displayName(role)));
    for (const ColumnUnit unit : unitsFor(role))
        boxes.unit->addItem(displayName(unit), static_cast<int>(unit));
    connect(boxes.unit, &QComboBox::activated, this, [this, role](int item) {
        mapping_.choices.units[role] = unitsFor(role)[item];
        Q_EMIT choicesChanged(mapping_.choices);
    });
    return boxes;
}

void MappingEditor::chooseColumn(ColumnRole role, const QString& choice)
{
    ColumnChoices& choices = mapping_.choices;
    // A column has one role, and a label has an end or a duration.
    choices.columns.removeIf([&](QMap<ColumnRole, QString>::iterator other) {
        const bool rivals = endsLabel(role) && endsLabel(other.key());
        return !choice.isEmpty() && (other.value() == choice || rivals);
    });
    choices.columns[role] = choice;
    choices.units.remove(role);
    Q_EMIT choicesChanged(choices);
}

void MappingEditor::setMapping(const ColumnMapping& mapping)
{
    mapping_ = mapping;
    for (const auto& [role, boxes] : boxes_.asKeyValueRange()) {
        const MappedColumn& mapped = mapping[role];
        boxes.column->clear();
        boxes.column->addItem(Tr::tr("None"), QString());
        for (int column = 0; column < mapping.headings.size(); ++column)
            boxes.column->addItem(headingWithValue(mapping, column), choiceOfColumn(mapping, column));
        if (role == ColumnRole::Name)
            boxes.column->addItem(Tr::tr("A column for each species"), columnPerSpecies.toString());
        const bool bySpecies = role == ColumnRole::Name && !mapping.speciesColumns.empty();
        boxes.column->setCurrentIndex(bySpecies ? boxes.column->count() - 1 : mapped.index + 1);
        if (boxes.unit) {
            boxes.unit->setCurrentIndex(boxes.unit->findData(static_cast<int>(mapped.unit)));
            boxes.unit->setEnabled(static_cast<bool>(mapped));
        }
    }
    const QSignalBlocker blocker(threshold_);
    threshold_->setValue(mapping.threshold);
    threshold_->setVisible(!mapping.speciesColumns.empty());
    thresholdLabel_->setVisible(!mapping.speciesColumns.empty());
}

} // namespace refrain
