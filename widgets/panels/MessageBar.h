#pragma once

#include <QFrame>

class QLabel;
class QPushButton;
class QTimer;

namespace refrain {

/// A strip of messages that never blocks the work. Problems stay until they are dismissed; notes go by themselves.
class MessageBar : public QFrame {
public:
    enum Kind { Note, Problem };
    explicit MessageBar(QWidget* parent = nullptr);

    void add(Kind kind, const QStringList& messages);
    void clear();
    const QStringList& messages() const { return messages_; }

private:
    void showAll();

    QLabel* text_;
    QPushButton* more_;
    QTimer* expiry_;
    QStringList messages_;
    bool hasProblem_ = false;
};

} // namespace refrain
