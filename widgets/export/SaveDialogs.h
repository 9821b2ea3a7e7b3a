#pragma once

#include <QImage>

#include <functional>

class QWidget;

namespace refrain {

/// Asks where to save, offering these extensions. Returns a path that has one of them, or an empty string.
QString askForSavePath(QWidget* parent, const QString& title, const QString& suggestedName,
                       const QStringList& extensions);
/// The context menu of every chart: save as a picture, save the numbers, copy. `save` goes by the path's extension.
/// Both must hold what they draw, since a job may end while the menu is open.
void showExportMenu(QWidget* parent, QPoint globalPosition, const QString& name,
                    const std::function<void(const QString&)>& save, const std::function<QImage()>& picture);

} // namespace refrain
