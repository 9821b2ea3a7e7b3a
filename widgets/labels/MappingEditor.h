#pragma once

#include "core/labels/ColumnMapping.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;
class QLabel;

namespace refrain {

/// Shows which column of a table has each role, and in which unit, and lets the user change any of them.
class MappingEditor : public QWidget {
    Q_OBJECT

public:
    explicit MappingEditor(QWidget* parent = nullptr);

    void setMapping(const ColumnMapping& mapping);
    const ColumnMapping& mapping() const { return mapping_; }

Q_SIGNALS:
    /// The choices that were in force, with the user's latest.
    void choicesChanged(const refrain::ColumnChoices& choices);

private:
    struct RoleBoxes {
        QComboBox* column;
        QComboBox* unit;
    };

    RoleBoxes makeBoxes(ColumnRole role);
    void chooseColumn(ColumnRole role, const QString& choice);

    ColumnMapping mapping_;
    QMap<ColumnRole, RoleBoxes> boxes_;
    QLabel* thresholdLabel_;
    QDoubleSpinBox* threshold_;
};

} // namespace refrain
