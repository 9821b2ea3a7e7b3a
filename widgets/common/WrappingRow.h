#pragma once

#include <QWidget>

class QBoxLayout;

namespace refrain {

/// Two groups of controls, at the left and the right of one row. Where they do not fit, the second goes under the
/// first.
class WrappingRow : public QWidget {
public:
    /// The first control of `left` takes the spare width.
    WrappingRow(const QList<QWidget*>& left, const QList<QWidget*>& right);

    QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QBoxLayout *both_, *left_, *right_;
};

} // namespace refrain
