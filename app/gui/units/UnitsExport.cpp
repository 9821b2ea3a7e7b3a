#include "app/gui/units/UnitsExport.h"

#include "app/gui/shell/SaveFile.h"
#include "core/text/Text.h"
#include "widgets/charts/SaveChart.h"
#include "widgets/export/SaveDialogs.h"
#include "widgets/units/GallerySheet.h"
#include "widgets/units/UnitsPanel.h"

#include <QtWidgets>

namespace refrain {

UnitsExport::UnitsExport(Workspace& workspace, MainWindow& window, UnitsController& units)
    : Controller(workspace, window), units_(units)
{
    const auto addMenu = [&](const QString& name, const QString& title, const QString& fileName,
                             void (UnitsExport::*exportTo)(const QString&)) {
        QMenu* menu = units.panel().more->addMenu(title);
        const auto save = [this, fileName, exportTo](const QStringList& extensions) {
            return [=, this] {
                if (const QString path = askForSavePath(&window_, Tr::tr("Save"), fileName, extensions);
                    !path.isEmpty())
                    (this->*exportTo)(path);
            };
        };
        menu->addAction(Tr::tr("Save as a picture…"), this, save({"pdf", "svg", "png"}))->setObjectName("save" + name);
        menu->addAction(Tr::tr("Save the numbers as CSV…"), this, save({"csv"}))->setObjectName("save" + name + "Csv");
        menu->addAction(Tr::tr("Copy"), this, [this, exportTo] { (this->*exportTo)({}); })
            ->setObjectName("copy" + name);
        return menu->menuAction();
    };
    QAction* gallery =
        addMenu("Gallery", Tr::tr("Export the &gallery"), Tr::tr("gallery"), &UnitsExport::exportGallery);
    QAction* map = addMenu("Map", Tr::tr("Export the ma&p"), Tr::tr("map"), &UnitsExport::exportMap);
    connect(&units, &UnitsController::viewChanged, this, [this, gallery, map] {
        gallery->setEnabled(!units_.shown().empty());
        map->setEnabled(!units_.shown().empty() && units_.map());
    });
}

void UnitsExport::write(const QString& path, const std::function<void()>& step)
{
    saveFile(workspace_, Tr::tr("Saving"), path, [step](const Task&) { step(); });
}

void UnitsExport::exportGallery(const QString& path)
{
    const std::shared_ptr<const UnitCollection> collection = units_.collection();
    if (path.endsWith(".csv", Qt::CaseInsensitive))
        return write(path, [path, collection, shown = units_.shown()] { writeFile(path, collection->toCsv(shown)); });
    workspace_.jobs().run(
        {"export " + path, Tr::tr("Drawing the gallery")},
        [collection, shown = units_.shown(), audio = units_.audio()](const Job& job) {
            return GalleryPage::of(*collection, shown, *audio, job.context.task);
        },
        [this, path](const GalleryPage& page) {
            if (path.isEmpty())
                QApplication::clipboard()->setImage(gallerySheetImage(page));
            else
                write(path, paintGallerySheet(page, path));
        });
}

void UnitsExport::exportMap(const QString& path)
{
    const std::shared_ptr<const UnitCollection> collection = units_.collection();
    const std::shared_ptr<const UnitMap> map = units_.map();
    if (!map)
        return;
    if (path.endsWith(".csv", Qt::CaseInsensitive))
        return write(path, [path, collection, map] { writeFile(path, map->toCsv(*collection)); });
    workspace_.jobs().run(
        {"export " + path, Tr::tr("Drawing the map")},
        [collection, map, method = UnitMap::Method(units_.panel().mapMethod->currentIndex()),
         field = units_.panel().mapColours->currentData().toString()](const Job&) {
            return collection->chart(*map, method, field);
        },
        [this, path](const ChartData& chart) {
            if (path.isEmpty())
                return QApplication::clipboard()->setImage(chartImage(chart));
            saveChart(chart, path);
            tellSaved(workspace_, path);
        });
}

} // namespace refrain
