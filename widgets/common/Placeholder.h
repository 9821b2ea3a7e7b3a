#pragma once

#include <QStackedWidget>

class QLabel;
class QVBoxLayout;

namespace refrain {

/// Shows its content, or while there is nothing in it a line that says what to do next.
class Placeholder : public QStackedWidget {
public:
    Placeholder(QWidget* content, const QString& hint, QWidget* parent = nullptr);

    void setEmpty(bool empty) { setCurrentIndex(empty ? 0 : 1); }
    void setHint(const QString& hint);
    /// Offers an action under the hint.
    void addButton(QAction* action);

private:
    QLabel* hint_;
    QVBoxLayout* column_;
};

} // namespace refrain
