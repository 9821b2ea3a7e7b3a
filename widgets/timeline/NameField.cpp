#include "widgets/timeline/NameField.h"

#include "core/text/Text.h"

#include <QtWidgets>

namespace refrain {

NameField::NameField(QWidget* parent) : QLineEdit(parent)
{
    setObjectName("labelName");
    setAccessibleName(Tr::tr("Name of the label"));
    setPlaceholderText(Tr::tr("Type a name"));
    auto* names = new QCompleter(QStringList(), this);
    names->setCaseSensitivity(Qt::CaseInsensitive);
    names->setFilterMode(Qt::MatchContains);
    setCompleter(names);
    connect(names, qOverload<const QString&>(&QCompleter::activated), this, [this](const QString& name) {
        if (isVisible()) { // Chosen with the mouse.
            finish();
            Q_EMIT entered(name);
        }
    });
    hide();
}

void NameField::ask(QPoint corner, const QString& name, const QStringList& names)
{
    static_cast<QStringListModel*>(completer()->model())->setStringList(names);
    resize(14 * fontMetrics().height(), sizeHint().height());
    move(std::max(std::min(corner.x(), parentWidget()->width() - width()), 0), corner.y());
    if (!hasFocus())
        previousFocus_ = QApplication::focusWidget();
    setText(name);
    selectAll();
    show();
    setFocus();
}

void NameField::keyPressEvent(QKeyEvent* event)
{
    const bool enters = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->key() == Qt::Key_Tab && completer()->popup()->isVisible()) {
        setText(completer()->currentCompletion());
        completer()->popup()->hide();
    } else if (enters || event->key() == Qt::Key_Escape) {
        finish();
        if (enters)
            Q_EMIT entered(text());
    } else {
        return QLineEdit::keyPressEvent(event);
    }
    event->accept();
}

void NameField::focusOutEvent(QFocusEvent* event)
{
    QLineEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason && event->reason() != Qt::ActiveWindowFocusReason)
        hide();
}

void NameField::finish()
{
    completer()->popup()->hide();
    (previousFocus_ ? previousFocus_.data() : parentWidget())->setFocus();
    hide();
}

} // namespace refrain
