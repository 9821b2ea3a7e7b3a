#pragma once

#include <QLineEdit>
#include <QPointer>

namespace refrain {

/// A field that floats over the timeline while a name is typed. Return enters the name; Escape, or a click
/// elsewhere, gives up.
class NameField : public QLineEdit {
    Q_OBJECT

public:
    explicit NameField(QWidget* parent);

    /// Opens the field at `corner`, in the parent's coordinates. `names` are offered as completions, in their order.
    void ask(QPoint corner, const QString& name, const QStringList& names);

Q_SIGNALS:
    void entered(const QString& name);

protected:
    bool focusNextPrevChild(bool /*next*/) override { return false; } // Tab completes.
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void finish();

    QPointer<QWidget> previousFocus_;
};

} // namespace refrain
