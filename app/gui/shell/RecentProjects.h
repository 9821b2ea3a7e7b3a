#pragma once

#include <QList>
#include <QString>

namespace refrain {

class Workspace;

/// Returns the path and the title of each project that still exists, the newest first.
QList<std::pair<QString, QString>> recentProjects();
/// Puts the open project first in the list. Untitled projects never drop out, since the list is the only way to them.
void rememberProject(const Workspace& workspace);

} // namespace refrain
