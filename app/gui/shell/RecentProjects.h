#pragma once

#include <QList>
#include <QString>

namespace refrain {

class Workspace;

/// The path and the title of each project that still exists, the newest first.
QList<std::pair<QString, QString>> recentProjects();
/// Untitled projects are never forgotten: the list is the only way back to the work in them.
void rememberProject(const Workspace& workspace);

} // namespace refrain
