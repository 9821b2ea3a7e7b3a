#pragma once

#include <QFrame>

class QLabel;
class QPushButton;

namespace refrain {

/// A strip of messages that never blocks the work. Problems stay until they are dismissed.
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
    QStringList messages_;
    bool hasProblem_ = false;
};

} // namespace refrain
