#pragma once

#include <QStringList>

class QWidget;

namespace refrain {

/// Asks where to write these files, and before replacing any. Empty if the user gives up.
QString askForTablesFolder(QWidget* parent, const QStringList& fileNames);

} // namespace refrain
