#include "widgets/common/ReadingDialog.h"

#include "core/audio/StartTime.h"
#include "core/text/Text.h"
#include "widgets/common/FormDialog.h"

#include <QLineEdit>
#include <QSpinBox>

namespace refrain {

std::optional<ReadingOptions> askReadingOptions(QWidget* parent, const std::vector<Recording>& recordings)
{
    const AudioInfo& first = recordings.front().info;
    const bool isSingle = recordings.size() == 1;
    FormDialog dialog(parent, "readingDialog", Tr::tr("Clock and time expansion"),
                      (isSingle ? Tr::tr("For %1.").arg(recordings.front().name())
                                : Tr::tr("For the %1 selected recordings.").arg(recordings.size())) +
                          ' ' +
                          Tr::tr("No sound file is changed. With a new time expansion, labels stay on their sounds, "
                                 "but you need to analyse again."));
    const auto addText = [&](const char* name, const QString& label, const QString& example) {
        auto* field = dialog.addField(name, label, new QLineEdit);
        field->setPlaceholderText(example);
        field->setMinimumWidth(field->fontMetrics().horizontalAdvance(example + "MM"));
        return field;
    };
    const QString start = isSingle && first.startTime ? startTimeText(*first.startTime).replace('T', ' ') : QString();
    QLineEdit* startTime =
        isSingle ? addText("startTime", Tr::tr("Starts at"), Tr::tr("Such as 2024-01-31 18:30:00")) : nullptr;
    if (startTime)
        startTime->setText(start);
    const QLineEdit* shift =
        addText("clockShift", Tr::tr("Shift the clock by"), Tr::tr("Such as -1:00 (hours) or 90 (seconds)"));
    const QLineEdit* zone =
        addText("recorderZone", Tr::tr("The clock's time zone"), Tr::tr("Such as UTC+5:45 or Pacific/Honolulu"));

    const bool areAlike = std::ranges::all_of(
        recordings, [&](const Recording& other) { return other.info.timeExpansion == first.timeExpansion; });
    const int shownExpansion = areAlike ? first.timeExpansion : 0;
    auto* expansion = dialog.addField("timeExpansion", Tr::tr("Time expansion"), new QSpinBox);
    expansion->setRange(areAlike ? 1 : 0, AudioInfo::mostTimeExpansion);
    expansion->setSpecialValueText(areAlike ? Tr::tr("None") : Tr::tr("Leave each as it is"));
    expansion->setSuffix(Tr::tr(" times slower than life"));
    expansion->setValue(shownExpansion);

    ReadingOptions options;
    dialog.setCheck([&] {
        options = {expansion->value() == shownExpansion ? 0 : expansion->value(),
                   startTime && startTime->text() != start ? startTime->text().trimmed() : QString(),
                   zone->text().trimmed(), shift->text().trimmed().isEmpty() ? 0 : parseClockShiftS(shift->text())};
        options.validate(std::ssize(recordings));
        const bool hasClock = !options.startTime.isEmpty() || std::ranges::any_of(recordings, [](const Recording& one) {
            return one.info.startTime.has_value();
        });
        if (!hasClock && (options.clockShiftS != 0 || !options.recorderZone.isEmpty()))
            fail(Tr::tr("There is no clock time to change. Give a start time first."));
        for (const Recording& recording : recordings)
            options.appliedTo(recording.info, recording.path);
    });
    return dialog.ask() ? std::optional(options) : std::nullopt;
}

} // namespace refrain
