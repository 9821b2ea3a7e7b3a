#pragma once

#include <QWidget>

class QListWidget;
class QVBoxLayout;

namespace refrain {

/// What a window without recordings shows: the ways to start, and recent projects.
class Welcome : public QWidget {
    Q_OBJECT

public:
    /// Each action becomes a button, described by its tool tip.
    explicit Welcome(const QList<QAction*>& ways, QWidget* parent = nullptr);

    void addWay(QAction* way);
    /// Paths, with their titles.
    void setRecentProjects(const QList<std::pair<QString, QString>>& projects);

Q_SIGNALS:
    void projectChosen(const QString& path);

private:
    QVBoxLayout* buttons_;
    QListWidget* recent_;
    QWidget* recentBox_;
};

} // namespace refrain
