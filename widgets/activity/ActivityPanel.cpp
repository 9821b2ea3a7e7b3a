#include "widgets/activity/ActivityPanel.h"

#include "core/text/Text.h"
#include "widgets/activity/ActivityDrawings.h"
#include "widgets/common/Placeholder.h"

namespace refrain {
namespace {

/// Returns the time zones to offer: fixed offsets from west to east, which recorders keep, and then named places.
QStringList zoneChoices()
{
    constexpr int westmostMinutes = -12 * 60, eastmostMinutes = 14 * 60;
    QStringList offsets, places;
    for (int minutes = westmostMinutes; minutes <= eastmostMinutes; minutes += 15)
        offsets << (minutes == 0 ? "UTC"
                                 : QString::asprintf("UTC%c%02d:%02d", minutes < 0 ? '-' : '+', std::abs(minutes) / 60,
                                                     std::abs(minutes) % 60));
    for (const QByteArray& id : QTimeZone::availableTimeZoneIds())
        if (id.contains('/') && !id.startsWith("Etc/"))
            places << id;
    return offsets + places;
}

QComboBox* activityChoice(const char* name, const QString& toolTip)
{
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setToolTip(toolTip);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(12);
    box->view()->setMinimumWidth(box->fontMetrics().averageCharWidth() * 36);
    return box;
}

} // namespace

ActivityPanel::ActivityPanel(const QList<QAction*>& actions, QWidget* parent)
    : QWidget(parent), name_(activityChoice("activityName", Tr::tr("What to count by date and hour"))),
      zone_(activityChoice("activityZone", Tr::tr("The time zone of the dates and hours shown"))),
      clockZone_(activityChoice("activityClockZone",
                                Tr::tr("Some files give a time but no zone. Which zone was their recorder set to?"))),
      notes_(new QLabel), hours_(new Drawing), months_(new Drawing)
{
    auto* bar = new QToolBar;
    bar->addActions(actions);
    for (QAction* action : actions)
        if (action->menu())
            qobject_cast<QToolButton*>(bar->widgetForAction(action))->setPopupMode(QToolButton::InstantPopup);
    const auto addChoice = [&](const QString& title, QComboBox* box) {
        auto* label = new QLabel(title);
        label->setContentsMargins(10, 0, 4, 0);
        label->setBuddy(box);
        connect(box, &QComboBox::activated, this, &ActivityPanel::settingsChanged);
        QList<QAction*> parts = {bar->addWidget(label), bar->addWidget(box)};
        for (QAction* part : parts)
            part->setVisible(false);
        return parts;
    };
    choices_ = addChoice(Tr::tr("Count"), name_);
    choices_ += addChoice(Tr::tr("Show times in"), zone_);
    clockChoice_ = addChoice(Tr::tr("Clocks without a zone are in"), clockZone_);

    hours_->setObjectName("activityHours");
    months_->setObjectName("activityMonths");
    auto* both = new QSplitter;
    both->addWidget(hours_);
    both->addWidget(months_);
    both->setSizes({3000, 2000});
    both->setChildrenCollapsible(false);
    pictures_ = new Placeholder(both, Tr::tr("Run a model over a folder of recordings, or open the results of such a "
                                             "run, to see when the animals sang."));
    notes_->setObjectName("activityNotes");
    notes_->setTextFormat(Qt::PlainText);
    notes_->setWordWrap(true);
    notes_->setContentsMargins(6, 0, 6, 0);
    notes_->hide();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(bar);
    column->addWidget(pictures_, 1);
    column->addWidget(notes_);
    connect(hours_, &Drawing::itemClicked, this, [this](int item) { Q_EMIT spotChosen(activity_->hours[item].spot); });
    connect(months_, &Drawing::itemClicked, this,
            [this](int item) { Q_EMIT spotChosen(activity_->namesByMonth[item].spot); });
}

void ActivityPanel::setResults(const ArchiveResults& results)
{
    const auto fill = [](QComboBox* box, const QString& first, const QStringList& others) {
        box->clear();
        box->addItem(first);
        for (const QString& text : others)
            box->addItem(text, text);
    };
    QStringList names = results.names;
    std::ranges::sort(names, naturallyBefore);
    fill(name_, results.holdsSpecies ? Tr::tr("All species") : Tr::tr("All types"), names);
    const QStringList zones = zoneChoices();
    fill(zone_, Tr::tr("As recorded"), zones);
    fill(clockZone_, Tr::tr("Not known"), zones);
    for (QAction* part : choices_)
        part->setVisible(true);
    for (QAction* part : clockChoice_)
        part->setVisible(std::ranges::any_of(
            results.files, [](const ArchiveResults::File& file) { return file.clockS && !file.utcOffsetS; }));
    hours_->setContent({});
    months_->setContent({});
}

ActivitySettings ActivityPanel::settings() const
{
    return {zone_->currentData().toString(), clockZone_->currentData().toString(),
            name_->currentIndex() > 0 ? std::optional(name_->currentData().toString()) : std::nullopt};
}

void ActivityPanel::setActivity(std::shared_ptr<const Activity> activity, const Swatches& known)
{
    activity_ = std::move(activity);
    const bool empty = activity_->days.empty();
    hours_->setContent(empty ? Drawing::Content() : hoursDrawing(activity_));
    months_->setContent(empty ? Drawing::Content() : monthsDrawing(activity_, known));
    pictures_->setHint(Tr::tr("No recording can be placed by date and hour."));
    pictures_->setEmpty(empty);
    notes_->setText(activity_->notes.join(' '));
    notes_->setVisible(!activity_->notes.isEmpty());
}

} // namespace refrain
