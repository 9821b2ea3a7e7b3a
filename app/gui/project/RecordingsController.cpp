#include "app/gui/project/RecordingsController.h"

#include "app/gui/shell/EditMany.h"
#include "core/audio/StartTime.h"
#include "core/pipeline/model/Retiming.h"
#include "core/text/Text.h"
#include "widgets/common/Placeholder.h"
#include "widgets/common/ReadingDialog.h"
#include "widgets/common/RecordingFields.h"
#include "widgets/timeline/TimeTicker.h"

namespace refrain {
namespace {

/// Returns whether the text is a day, month or year in ISO form, which sorts and means the same in every country.
bool isSortableDate(const QString& text)
{
    return std::ranges::any_of(std::array{"yyyy-MM-dd", "yyyy-MM", "yyyy"},
                               [&](const char* form) { return QDate::fromString(text, form).isValid(); });
}

QString factsOf(const AudioInfo& info)
{
    QStringList facts{Tr::tr("%1 s, %2 Hz, channels: %3")
                          .arg(formatTime(info.durationS(), info.durationS(), 1))
                          .arg(info.sampleRate)
                          .arg(info.channels)};
    if (info.startTime)
        facts << Tr::tr("Starts at %1").arg(startTimeText(*info.startTime).replace('T', ' '));
    if (info.soundChannel > 1)
        facts << Tr::tr("The sound is on channel %1").arg(info.soundChannel);
    if (info.timeExpansion > 1)
        facts << Tr::tr("Stored %1 times slower than life, and shown at its true speed").arg(info.timeExpansion);
    if (!info.gaps.isEmpty())
        facts << (info.isTriggered ? Tr::tr("Recorded only when triggered") : Tr::tr("Recorded with pauses"));
    return facts.join('\n');
}

} // namespace

RecordingsController::RecordingsController(Workspace& workspace, MainWindow& window)
    : Controller(workspace, window), list_(new QListWidget), fields_(new RecordingFields)
{
    list_->setObjectName("recordingList");
    list_->setAccessibleName(Tr::tr("Recordings"));
    list_->setFrameShape(QFrame::NoFrame);
    list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setTextElideMode(Qt::ElideMiddle);
    list_->setUniformItemSizes(true);
    list_->setContextMenuPolicy(Qt::ActionsContextMenu);
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(list_, 1);
    column->addWidget(fields_);
    connect(fields_, &RecordingFields::changeRequested, this, &RecordingsController::setField);
    connect(list_, &QListWidget::itemSelectionChanged, this, &RecordingsController::showFields);
    auto* panel = new Placeholder(page, Tr::tr("The recordings that you open are listed here."));
    window.addPanel(MainWindow::Left, Tr::tr("Recordings"), panel);

    list_->addAction(needsRecording(window.addCommand(MainWindow::EditMenu, "removeRecordings",
                                                      Tr::tr("Remove recordings from the project"), {},
                                                      [this] { removeSelected(); })));
    list_->addAction(needsRecording(window.addCommand(
        MainWindow::EditMenu, "setReading", Tr::tr("Clock and time expansion…"), {}, [this] { askReading(); })));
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
            showFields();
            panel->setEmpty(list_->count() == 0);
        },
        &Workspace::recordingsChanged);
    follow([this] { showCurrent(); }, &Workspace::currentRecordingChanged);
}

void RecordingsController::fillList()
{
    const std::vector<Recording>& recordings = workspace_.state().recordings;
    const auto sameRow = [](const Recording& a, const Recording& b) {
        return a.id == b.id && a.path == b.path && a.info == b.info;
    };
    if (std::ranges::equal(recordings, listed_, sameRow))
        return;
    listed_ = recordings;
    const QSignalBlocker quiet(list_);
    const QSet<Id> wasSelected = selected();
    const int scrolledTo = list_->verticalScrollBar()->value();
    list_->clear();
    for (const Recording& recording : recordings) {
        auto* item = new QListWidgetItem(QFileInfo(recording.path).completeBaseName(), list_);
        item->setData(Qt::UserRole, recording.id);
        item->setToolTip(
            Qt::convertFromPlainText(QDir::toNativeSeparators(recording.path) + '\n' + factsOf(recording.info)));
    }
    showCurrent();
    if (const Recording* current = workspace_.currentRecording(); current && wasSelected.contains(current->id)) {
        select(wasSelected);
        list_->doItemsLayout();
        list_->verticalScrollBar()->setValue(scrolledTo);
    }
}

void RecordingsController::select(const QSet<Id>& recordings)
{
    // In one call and by runs of rows, because Qt merges each call with every range that is selected already.
    QItemSelection runs;
    for (int row = 0; row < std::ssize(listed_); ++row) {
        const int first = row;
        while (row < std::ssize(listed_) && recordings.contains(listed_[row].id))
            ++row;
        if (row > first)
            runs.select(list_->model()->index(first, 0), list_->model()->index(row - 1, 0));
    }
    list_->selectionModel()->select(runs, QItemSelectionModel::ClearAndSelect);
}

void RecordingsController::showFields()
{
    fields_->setRecordings(workspace_.state().recordings, selected());
}

void RecordingsController::setField(const QSet<Id>& recordings, const QString& field, const QString& text)
{
    const auto edits = [recordings, field, text](Project& project) {
        if (field == "date" && !text.isEmpty() && !isSortableDate(text))
            fail(Tr::tr("“%1” is not a date. Write it as 2024-05-31, 2024-05 or 2024.").arg(text));
        for (Recording recording : project.state().recordings) { // put() replaces each where it is.
            if (!recordings.contains(recording.id))
                continue;
            recording.fields.insert(field, text.isEmpty() ? QJsonValue(QJsonValue::Undefined) : text);
            project.put(recording);
        }
    };
    // After a failure, the field shows its stored value again.
    const QString undoText = Tr::tr("describing recordings");
    if (recordings.size() > Workspace::mostLabelsAtOnce)
        workspace_.editInBackground(undoText, edits, {}, [this] { showFields(); });
    else if (!workspace_.edit(undoText, edits))
        showFields();
}

void RecordingsController::askReading()
{
    const QSet<Id> ids = selected();
    std::vector<Recording> chosen = workspace_.state().recordings;
    std::erase_if(chosen, [&](const Recording& recording) { return !ids.contains(recording.id); });
    if (chosen.empty())
        chosen = {*workspace_.currentRecording()};
    const std::optional<ReadingOptions> options = askReadingOptions(&window_, chosen);
    if (!options)
        return;
    editMany(workspace_, std::ssize(chosen) + labelCount(workspace_.state()),
             Tr::tr("setting the clock and time expansion"), [chosen, options](Project& project) {
                 for (const Recording& old : chosen) {
                     if (const Recording* current = project.state().recording(old.id)) {
                         Recording changed = *current;
                         changed.info = options->appliedTo(changed.info, changed.path);
                         putKeepingLabels(project, changed);
                     }
                 }
             });
}

void RecordingsController::showCurrent()
{
    const Recording* current = workspace_.currentRecording();
    const int row = current ? static_cast<int>(current - workspace_.state().recordings.data()) : -1;
    if (row != list_->currentRow())
        list_->setCurrentRow(row, QItemSelectionModel::ClearAndSelect);
}

QSet<Id> RecordingsController::selected() const
{
    QSet<Id> ids;
    for (const QListWidgetItem* item : list_->selectedItems())
        ids << item->data(Qt::UserRole).toLongLong();
    return ids;
}

void RecordingsController::removeSelected()
{
    const QSet<Id> ids = selected();
    std::size_t labels = 0;
    for (const auto& [owner, list] : workspace_.state().labelLists)
        labels += ids.contains(owner.second) && !workspace_.state().labelSet(owner.first)->holdsProposals()
                      ? list->size()
                      : 0;
    const QString question =
        Tr::tr("Their labels (%1) leave the project with them. Undo brings them back, but only until "
               "the project is closed. Remove the recordings?")
            .arg(labels);
    if (labels > 0 && QMessageBox::question(&window_, Tr::tr("Remove recordings from the project"), question,
                                            QMessageBox::Yes | QMessageBox::No, QMessageBox::No) != QMessageBox::Yes)
        return;
    QList<Id> lastFirst = ids.values(); // Removing one moves all later recordings, so the later ones go first.
    std::ranges::sort(lastFirst, std::greater());
    editMany(workspace_,
             ids.size() + labelCount(workspace_.state(), [&](Id, Id recording) { return ids.contains(recording); }),
             Tr::tr("removing recordings"), [lastFirst](Project& project) {
                 for (const Id id : lastFirst)
                     project.removeRecording(id);
             });
}

} // namespace refrain
