#include "app/gui/shell/TablesFolder.h"

#include "core/text/Text.h"

#include <QtWidgets>

namespace refrain {

QString askForTablesFolder(QWidget* parent, const QStringList& fileNames)
{
    QString folder = QFileDialog::getExistingDirectory(
        parent, Tr::tr("Choose a folder for %1").arg(QLocale().createSeparatedList(fileNames)));
    if (!folder.isEmpty() && !QDir(folder).entryList(fileNames).isEmpty() &&
        QMessageBox::question(parent, Tr::tr("Export"),
                              Tr::tr("That folder already has tables with these names. Replace them?")) !=
            QMessageBox::Yes)
        return {};
    return folder;
}

} // namespace refrain
