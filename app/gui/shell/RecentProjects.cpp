#include "app/gui/shell/RecentProjects.h"

#include "app/gui/shell/Workspace.h"
#include "core/text/Text.h"

#include <QSettings>

namespace refrain {
namespace {

constexpr auto recentKey = "recentProjects";

QList<QVariantMap> recentEntries()
{
    QList<QVariantMap> entries;
    for (const QVariant& entry : QSettings().value(recentKey).toList())
        if (QFile::exists(entry.toMap()["path"].toString()))
            entries << entry.toMap();
    return entries;
}

} // namespace

QList<std::pair<QString, QString>> recentProjects()
{
    QList<std::pair<QString, QString>> projects;
    for (const QVariantMap& entry : recentEntries())
        projects.emplace_back(entry["path"].toString(), entry["title"].toString());
    return projects;
}

void rememberProject(const Workspace& workspace)
{
    constexpr int mostNamed = 20;
    const QString path = workspace.projectPath();
    const std::vector<Recording>& recordings = workspace.state().recordings;
    if (!workspace.holdsWork())
        return;
    const QFileInfo file(path), first(recordings.empty() ? Tr::tr("Species model") : recordings.front().path);
    const QString content = recordings.size() <= 1 ? first.completeBaseName() : first.dir().dirName();
    const QString title = workspace.isUntitled() ? content + "   (" + file.completeBaseName() + ')'
                                                 : file.completeBaseName() + "   (" + file.dir().dirName() + ')';
    QVariantList entries = {QVariantMap{{"path", path}, {"title", title}, {"untitled", workspace.isUntitled()}}};
    int named = 0;
    for (const QVariantMap& entry : recentEntries())
        if (entry["path"] != path && (entry["untitled"].toBool() || ++named < mostNamed))
            entries << entry;
    QSettings().setValue(recentKey, entries);
}

} // namespace refrain
