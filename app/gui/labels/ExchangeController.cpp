#include "app/gui/labels/ExchangeController.h"

#include "core/labels/Sidecars.h"
#include "core/text/Text.h"
#include "widgets/labels/LabelFileDialogs.h"

#include <QtWidgets>

namespace refrain {
namespace {

constexpr auto labelPreviewJob = "label preview";
constexpr auto labelFolderKey = "lastLabelFolder";

QString lastLabelFolder()
{
    return QSettings().value(labelFolderKey, QDir::homePath()).toString();
}

} // namespace

ExchangeController::ExchangeController(Workspace& workspace, MainWindow& window) : Controller(workspace, window)
{
    QAction* read = needsRecording(window.addCommand(
        MainWindow::FileMenu, "importLabels", Tr::tr("&Import labels…"), {Qt::CTRL | Qt::Key_I}, [this] {
            const QString filters = Tr::tr("Label files") + " (*.TextGrid *." + labelExtensions().join(" *.") + ");;" +
                                    Tr::tr("All files") + " (*)";
            const QStringList paths =
                QFileDialog::getOpenFileNames(&window_, Tr::tr("Import labels"), lastLabelFolder(), filters);
            if (paths.isEmpty())
                return;
            QSettings().setValue(labelFolderKey, QFileInfo(paths.front()).path());
            importLabels(paths);
        }));
    window.addBeforeExports(read);
    QAction* write = window.addCommand(MainWindow::FileMenu, "exportLabels", Tr::tr("Export &labels or clips…"),
                                       {Qt::CTRL | Qt::SHIFT | Qt::Key_E}, [this] { exportLabels(); });
    follow([this, write] { write->setEnabled(workspace_.currentRecording() && !workspace_.state().labelSets.empty()); },
           &Workspace::changed);
}

void ExchangeController::importLabels(const QStringList& paths)
{
    if (!workspace_.currentRecording())
        return Q_EMIT workspace_.problemsToShow({Tr::tr("Open the recordings first, and then their labels.")});
    const ProjectState state = workspace_.state();
    auto* dialog = new LabelImportDialog(&window_, state,
                                         {.paths = paths, .fallbackRecording = workspace_.currentRecording()->id});
    const auto preview = [this, dialog, state] {
        workspace_.jobs().run(
            {labelPreviewJob, Tr::tr("Reading labels")},
            [state, options = dialog->options()](const Job& job) {
                return previewLabelImport(state, options, job.context.task);
            },
            [dialog](LabelImport result) { dialog->setPreview(std::move(result)); });
    };
    connect(dialog, &LabelImportDialog::optionsChanged, this, preview);
    connect(dialog, &QDialog::finished, this, [this, dialog](int result) {
        workspace_.jobs().cancel(labelPreviewJob);
        dialog->deleteLater();
        if (result != QDialog::Accepted)
            return;
        if (dialog->remembersMappings())
            rememberMappings(dialog->preview());
        const LabelSet set = dialog->targetSet();
        const auto added = std::make_shared<Index>();
        workspace_.editInBackground(
            Tr::tr("importing labels"),
            [set, added, labels = dialog->preview()](Project& project) {
                *added = refrain::importLabels(project, set, labels);
            },
            [this, set, added] {
                Q_EMIT workspace_.notesToShow(
                    {Tr::tr("Labels added to “%1”: %2").arg(set.name, QLocale().toString(*added))});
            });
    });
    dialog->open();
    preview();
}

void ExchangeController::exportLabels()
{
    const std::optional<LabelExport> request =
        askWhatToExport(&window_, workspace_.state(), *workspace_.currentRecording());
    if (!request)
        return;
    if (!request->format || (!request->recording && request->format != LabelFormat::Csv)) {
        const QString folder =
            QFileDialog::getExistingDirectory(&window_, Tr::tr("Choose a folder"), lastLabelFolder());
        if (!folder.isEmpty())
            exportToFolder(*request, folder);
        return;
    }
    workspace_.jobs().run(
        {"plan export", Tr::tr("Exporting")},
        [state = workspace_.state(), request, folder = lastLabelFolder()](const Job&) {
            return planLabelExport(state, *request, folder).front();
        },
        [this](PlannedFile file) {
            QFileDialog dialog(&window_, Tr::tr("Export labels"), file.path); // It asks before replacing a file.
            dialog.setAcceptMode(QFileDialog::AcceptSave);
            dialog.setDefaultSuffix(QFileInfo(file.path).suffix());
            if (dialog.exec() != QDialog::Accepted)
                return;
            file.path = dialog.selectedFiles().constFirst();
            QSettings().setValue(labelFolderKey, QFileInfo(file.path).path());
            write({file}, file.path);
        });
}

void ExchangeController::exportToFolder(const LabelExport& request, const QString& folder)
{
    QSettings().setValue(labelFolderKey, folder);
    workspace_.jobs().run(
        {"plan export", Tr::tr("Exporting")},
        [state = workspace_.state(), request, folder](const Job&) {
            std::vector<PlannedFile> files = planLabelExport(state, request, folder);
            return std::pair(existingFiles(files), std::move(files));
        },
        [this, folder](const std::pair<QStringList, std::vector<PlannedFile>>& plan) {
            const auto& [existing, files] = plan;
            const QString question =
                Tr::tr("Files with these names exist already (%1 in all). Replace them?").arg(existing.size()) +
                "\n\n" + QDir::toNativeSeparators(existing.mid(0, 5).join('\n'));
            if (existing.isEmpty() ||
                QMessageBox::question(&window_, Tr::tr("Export labels"), Qt::convertFromPlainText(question),
                                      QMessageBox::Yes | QMessageBox::No, QMessageBox::No) == QMessageBox::Yes)
                write(files, folder);
        });
}

void ExchangeController::write(const std::vector<PlannedFile>& files, const QString& place)
{
    workspace_.jobs().run(
        {QString("export labels %1").arg(++exports_), Tr::tr("Exporting")},
        [files, place](const Job& job) {
            writePlannedFiles(files, job.context.task);
            return Tr::tr("Exported to %1").arg(QDir::toNativeSeparators(place));
        },
        [this](const QString& note) { Q_EMIT workspace_.notesToShow({note}); });
}

} // namespace refrain
