#include "widgets/common/Placeholder.h"

#include <QLabel>

namespace refrain {

Placeholder::Placeholder(QWidget* content, const QString& hint, QWidget* parent)
    : QStackedWidget(parent), hint_(new QLabel)
{
    hint_->setTextFormat(Qt::PlainText);
    hint_->setAlignment(Qt::AlignCenter);
    hint_->setWordWrap(true);
    hint_->setMargin(12);
    hint_->setForegroundRole(QPalette::PlaceholderText);
    setHint(hint);
    addWidget(hint_);
    addWidget(content);
}

void Placeholder::setHint(const QString& hint)
{
    hint_->setText(hint);
}

} // namespace refrain
