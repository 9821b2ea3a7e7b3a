#pragma once

#include "widgets/style/Icons.h"

#include <QWidget>

class QListWidget;
class QVBoxLayout;

namespace refrain {

/// The page of a window without recordings. It offers ways to start, and the recent projects.
class Welcome : public QWidget {
    Q_OBJECT

public:
    explicit Welcome(QWidget* parent = nullptr);

    /// Adds a button that triggers the action and is described by its tool tip.
    void addButton(QAction* action, Glyph glyph);
    /// Lists the projects, each given as its path and its title.
    void setRecentProjects(const QList<std::pair<QString, QString>>& projects);

Q_SIGNALS:
    void projectChosen(const QString& path);

private:
    QVBoxLayout* buttons_;
    QListWidget* recent_;
    QWidget* recentBox_;
};

} // namespace refrain
