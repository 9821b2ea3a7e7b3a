#pragma once

#include <QWidget>

class QListWidget;

namespace refrain {

/// What a window without recordings shows: the ways to start, and recent projects.
class Welcome : public QWidget {
    Q_OBJECT

public:
    /// Each action becomes a button, described by its tool tip.
    explicit Welcome(const QList<QAction*>& ways, QWidget* parent = nullptr);
    void setRecentProjects(const QStringList& paths);

Q_SIGNALS:
    void projectChosen(const QString& path);

private:
    QListWidget* recent_;
    QWidget* recentBox_;
};

} // namespace refrain
