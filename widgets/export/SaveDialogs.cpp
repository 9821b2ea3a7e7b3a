#include "widgets/export/SaveDialogs.h"

#include "core/base/Error.h"
#include "core/text/Text.h"

#include <QtWidgets>

namespace refrain {

QString askForSavePath(QWidget* parent, const QString& title, const QString& suggestedName,
                       const QStringList& extensions)
{
    QSettings settings;
    QStringList filters;
    for (const QString& extension : extensions)
        filters << QString("%1 (*.%2)").arg(extension.toUpper(), extension);
    QFileDialog dialog(parent, title, settings.value("lastSaveFolder", QDir::homePath()).toString());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(extensions.front());
    dialog.selectFile(QString(suggestedName).replace(QRegularExpression(R"([\\/:*?"<>|.\s]+)"), "-"));
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&](const QString& filter) {
        dialog.setDefaultSuffix(extensions.value(filters.indexOf(filter)));
    });
    if (dialog.exec() != QDialog::Accepted)
        return {};
    const QFileInfo file(dialog.selectedFiles().constFirst());
    settings.setValue("lastSaveFolder", file.absolutePath());
    if (extensions.contains(file.suffix(), Qt::CaseInsensitive))
        return file.filePath();
    // The dialog asked about replacing the name as typed, not this one.
    QString path = file.filePath() + '.' + dialog.defaultSuffix();
    const QString question = Tr::tr("%1 already exists. Replace it?").arg(QFileInfo(path).fileName());
    if (QFile::exists(path) &&
        QMessageBox::question(parent, title, Qt::convertFromPlainText(question)) != QMessageBox::Yes)
        return {};
    return path;
}

void showExportMenu(QWidget* parent, QPoint globalPosition, const QString& name,
                    const std::function<void(const QString&)>& save, const std::function<QImage()>& picture)
{
    QMenu menu(parent);
    const QAction* asPicture = menu.addAction(Tr::tr("Save as a picture…"));
    menu.addAction(Tr::tr("Save the numbers as CSV…"));
    const QAction* copy = menu.addAction(Tr::tr("Copy"));
    const QAction* chosen = menu.exec(globalPosition);
    if (!chosen)
        return;
    try {
        if (chosen == copy)
            return QApplication::clipboard()->setImage(picture());
        const QStringList extensions = chosen == asPicture ? QStringList{"pdf", "svg", "png"} : QStringList{"csv"};
        if (const QString path = askForSavePath(parent, Tr::tr("Save"), name, extensions); !path.isEmpty())
            save(path);
    } catch (const Error& error) {
        QMessageBox::warning(parent, Tr::tr("Save"), Qt::convertFromPlainText(error.what()));
    }
}

} // namespace refrain
