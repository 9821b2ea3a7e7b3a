#include "widgets/common/FormDialog.h"

#include "core/base/Error.h"
#include <QtWidgets>

namespace refrain {

FormDialog::FormDialog(QWidget* parent, const QString& objectName, const QString& title, const QString& explanation)
    : QDialog(parent), column_(new QVBoxLayout(this)), form_(new QFormLayout),
      buttons_(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel))
{
    setObjectName(objectName);
    setWindowTitle(title);
    column_->addStrut(28 * fontMetrics().height());
    if (!explanation.isEmpty()) {
        auto* text = new QLabel(explanation);
        text->setTextFormat(Qt::PlainText);
        text->setWordWrap(true);
        column_->addWidget(text);
    }
    column_->addLayout(form_);
    connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void FormDialog::addBody(QWidget* body, int stretch)
{
    column_->addWidget(body, stretch);
}

void FormDialog::setVisible(bool visible)
{
    if (column_->indexOf(buttons_) < 0) // Last, so that the focus starts in the first field.
        column_->addWidget(buttons_);
    QDialog::setVisible(visible);
}

void FormDialog::setCheck(std::function<void()> read)
{
    check_ = std::move(read);
    problem_ = new QLabel;
    problem_->setObjectName("formProblem");
    problem_->setTextFormat(Qt::PlainText);
    problem_->setWordWrap(true);
    addBody(problem_, 0);
}

void FormDialog::accept()
{
    try {
        if (check_)
            check_();
        QDialog::accept();
    } catch (const Error& error) {
        problem_->setText(error.what());
        if (auto* field = qobject_cast<QLineEdit*>(focusWidget()))
            field->selectAll();
    }
}

QPushButton& FormDialog::okButton() const
{
    return *buttons_->button(QDialogButtonBox::Ok);
}

} // namespace refrain
