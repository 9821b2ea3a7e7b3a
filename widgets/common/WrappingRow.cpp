#include "widgets/common/WrappingRow.h"

#include <QtWidgets>

namespace refrain {
namespace {

constexpr int wrappingRowGap = 6;

} // namespace

WrappingRow::WrappingRow(const QList<QWidget*>& left, const QList<QWidget*>& right)
    : both_(new QBoxLayout(QBoxLayout::LeftToRight, this)), left_(new QHBoxLayout), right_(new QHBoxLayout)
{
    both_->setContentsMargins({});
    both_->setSpacing(wrappingRowGap);
    both_->addLayout(left_, 1);
    both_->addLayout(right_);
    for (QWidget* control : left)
        left_->addWidget(control, control == left.front() ? 20 : 0);
    left_->addStretch(1);
    for (QWidget* control : right)
        right_->addWidget(control);
    right_->addStretch();
}

QSize WrappingRow::minimumSizeHint() const
{
    return {std::max(left_->minimumSize().width(), right_->minimumSize().width()), both_->minimumSize().height()};
}

void WrappingRow::resizeEvent(QResizeEvent* /*event*/)
{
    const bool fits = left_->minimumSize().width() + wrappingRowGap + right_->minimumSize().width() <= width();
    both_->setDirection(fits ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
}

} // namespace refrain
