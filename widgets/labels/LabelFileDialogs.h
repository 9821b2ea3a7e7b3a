#pragma once

#include "core/pipeline/labels/LabelExport.h"
#include "core/pipeline/labels/LabelImport.h"
#include "widgets/common/FormDialog.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace refrain {

class LabelListModel;
class MappingEditor;

/// Shows what label files would add to the project. It reads nothing itself, and is given a preview for its options.
class LabelImportDialog : public FormDialog {
    Q_OBJECT

public:
    LabelImportDialog(QWidget* parent, ProjectState project, LabelImportOptions options);

    const LabelImportOptions& options() const { return options_; }
    void setPreview(LabelImport preview);
    const LabelImport& preview() const { return preview_; }
    /// Returns the set to import into. A new set has the id 0.
    LabelSet targetSet() const;
    /// Whether the chosen columns and units are to be used for all tables with the same headings.
    bool remembersMappings() const;

Q_SIGNALS:
    void optionsChanged();

private:
    void addMappingEditor();
    void changeOptions();
    void showParts();
    void showMapping();
    void showRows();

    ProjectState project_;
    LabelImportOptions options_;
    LabelImport preview_;
    QLabel* format_;
    QComboBox* encoding_;
    QComboBox* part_; ///< The tier of a TextGrid, or the sheet of a workbook.
    QComboBox* recording_;
    QComboBox* set_;
    QLineEdit* setName_;
    QComboBox* layout_; ///< One table for each set of headings.
    MappingEditor* mapping_;
    QWidget* mappingButtons_;
    QCheckBox* remember_;
    QLabel* summary_;
    LabelListModel* rows_;
    QPlainTextEdit* problems_;
};

/// Asks for the set, the recordings and the format. Returns nothing if the user cancels.
std::optional<LabelExport> askWhatToExport(QWidget* parent, const ProjectState& project, const Recording& current);

} // namespace refrain
