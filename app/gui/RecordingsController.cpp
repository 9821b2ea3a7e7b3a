#include "app/gui/RecordingsController.h"

#include "core/text/Text.h"
#include "widgets/panels/Placeholder.h"
#include "widgets/timeline/TimeTicker.h"

namespace refrain {

RecordingsController::RecordingsController(Workspace& workspace, MainWindow& window)
    : Controller(workspace, window), list_(new QListWidget)
{
    list_->setObjectName("recordingList");
    list_->setAccessibleName(Tr::tr("Recordings"));
    list_->setFrameShape(QFrame::NoFrame);
    list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setTextElideMode(Qt::ElideMiddle);
    list_->setUniformItemSizes(true);
    list_->setContextMenuPolicy(Qt::ActionsContextMenu);
    auto* panel = new Placeholder(list_, Tr::tr("The recordings that you open are listed here."));
    window.addPanel(MainWindow::Left, Tr::tr("Recordings"), panel);

    list_->addAction(needsRecording(window.addCommand(MainWindow::EditMenu, "removeRecordings",
                                                      Tr::tr("Remove recordings from the project"), {},
                                                      [this] { removeSelected(); })));
    for (const auto& [name, text, key, step] :
         {std::tuple("nextRecording", Tr::tr("Next recording"), Qt::Key_PageDown, 1),
          {"previousRecording", Tr::tr("Previous recording"), Qt::Key_PageUp, -1}}) {
        needsRecording(window.addCommand(MainWindow::ViewMenu, name, text, {Qt::CTRL | key}, [this, step = step] {
            list_->setCurrentRow(std::clamp(list_->currentRow() + step, 0, list_->count() - 1),
                                 QItemSelectionModel::ClearAndSelect);
        }));
    }
    connect(list_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item)
            workspace_.setCurrentRecording(item->data(Qt::UserRole).toLongLong());
    });
    follow(
        [this, panel] {
            fillList();
            panel->setEmpty(list_->count() == 0);
        },
        &Workspace::recordingsChanged);
    follow([this] { showCurrent(); }, &Workspace::currentRecordingChanged);
}

void RecordingsController::fillList()
{
    const QSignalBlocker quiet(list_);
    list_->clear();
    for (const Recording& recording : workspace_.state().recordings) {
        const AudioInfo& info = recording.info;
        auto* item = new QListWidgetItem(QFileInfo(recording.path).completeBaseName(), list_);
        item->setData(Qt::UserRole, recording.id);
        const QString facts = Tr::tr("%1 s, %2 Hz, channels: %3")
                                  .arg(formatTime(info.durationS(), info.durationS(), 1))
                                  .arg(info.sampleRate)
                                  .arg(info.channels);
        item->setToolTip(Qt::convertFromPlainText(QDir::toNativeSeparators(recording.path) + '\n' + facts));
    }
    showCurrent();
}

void RecordingsController::showCurrent()
{
    const Recording* current = workspace_.currentRecording();
    const int row = current ? static_cast<int>(current - workspace_.state().recordings.data()) : -1;
    if (row != list_->currentRow())
        list_->setCurrentRow(row, QItemSelectionModel::ClearAndSelect);
}

void RecordingsController::removeSelected()
{
    QSet<Id> ids;
    for (const QListWidgetItem* item : list_->selectedItems())
        ids << item->data(Qt::UserRole).toLongLong();
    workspace_.edit(Tr::tr("removing recordings"), [&](Project& project) {
        for (const Id id : ids)
            project.removeRecording(id);
    });
}

} // namespace refrain
