#pragma once

#include <QStringList>

class QWidget;

namespace refrain {

/// Asks where to write these files, and before replacing any. Returns an empty string if the user gives up.
QString askForTablesFolder(QWidget* parent, const QStringList& fileNames);

} // namespace refrain
