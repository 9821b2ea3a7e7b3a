#pragma once

#include <QFrame>

class QLabel;
class QPushButton;
class QTimer;

namespace refrain {

/// A card of messages that floats over its parent, and so moves nothing. Problems stay until they are
/// dismissed; notes go by themselves.
class MessageBar : public QFrame {
public:
    enum Kind { Note, Problem };
    explicit MessageBar(QWidget* parent);

    void add(Kind kind, const QStringList& news);
    void clear();
    /// Puts the card below the middle of its parent, and not near the top.
    void setLow(bool low);
    /// Returns the newest problem, then the notes, then older problems.
    QStringList messages() const { return problems_.mid(0, 1) + notes_ + problems_.mid(1); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    void place();
    void showAll();

    QLabel* icon_;
    QLabel* text_;
    QPushButton* more_;
    QTimer* expiry_;
    QStringList notes_; ///< New notes replace the old.
    QStringList problems_;
    bool low_ = false;
};

} // namespace refrain
