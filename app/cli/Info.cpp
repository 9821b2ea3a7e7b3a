#include "app/cli/Command.h"
#include "app/cli/ReadingOptions.h"
#include "core/audio/AudioFile.h"
#include "core/audio/StartTime.h"
#include "core/text/Text.h"

namespace refrain::cli {
namespace {

void printInfo(const Arguments& arguments)
{
    const AudioFile file(arguments.text("FILE"));
    const ReadingOptions reading = readingOptions(arguments);
    reading.validate(1);
    const AudioInfo info = reading.appliedTo(file.info(), arguments.text("FILE"));
    Index recordedFrames = info.frames;
    for (const Gap& gap : info.gaps)
        recordedFrames -= gap.end - gap.begin;
    if (!file.damage().isEmpty())
        tell(file.damage());
    print(QJsonObject{{"sample_rate", info.sampleRate},
                      {"channels", info.channels},
                      {"frames", static_cast<qint64>(info.frames)},
                      {"duration_s", info.durationS()},
                      {"start_time", info.startTime ? startTimeText(*info.startTime) : QJsonValue()},
                      {"sound_channel", info.soundChannel},
                      {"time_expansion", info.timeExpansion},
                      {"recorded_s", static_cast<double>(recordedFrames) / info.sampleRate},
                      {"triggered", info.isTriggered}});
}

} // namespace

Command infoCommand()
{
    return {"info", Tr::tr("Print a recording's sample rate, channels, duration and start time as JSON."),
            withReadingOptions({{"FILE", Tr::tr("A sound file."), Option::Text, true}}), printInfo};
}

} // namespace refrain::cli
