#pragma once

#include <QDialog>
#include <QFormLayout>

class QDialogButtonBox;
class QLabel;

namespace refrain {

/// A dialog of labelled fields under a line of explanation, with OK and Cancel.
class FormDialog : public QDialog {
public:
    FormDialog(QWidget* parent, const QString& objectName, const QString& title, const QString& explanation = {});

    template <class Field>
    Field* addField(const char* objectName, const QString& label, Field* field)
    {
        field->setObjectName(objectName);
        form_->addRow(label, field);
        return field;
    }
    /// Adds a widget under the fields. `stretch` is its share of the spare height.
    void addBody(QWidget* body, int stretch);
    /// OK first calls `read`. If that throws an Error, the dialog shows it and stays open.
    void setCheck(std::function<void()> read);
    QPushButton& okButton() const;
    bool ask() { return exec() == Accepted; }
    void setVisible(bool visible) override;
    void accept() override;

private:
    QVBoxLayout* column_;
    QFormLayout* form_;
    QDialogButtonBox* buttons_;
    std::function<void()> check_;
    QLabel* problem_ = nullptr;
};

} // namespace refrain
