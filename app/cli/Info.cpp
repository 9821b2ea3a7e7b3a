#include "app/cli/Command.h"
#include "core/audio/AudioFile.h"
#include "core/audio/StartTime.h"
#include "core/text/Text.h"

namespace refrain::cli {
namespace {

void printInfo(const Arguments& arguments)
{
    const AudioFile file(arguments.text("FILE"));
    const AudioInfo& info = file.info();
    if (!file.damage().isEmpty())
        tell(file.damage());
    print(QJsonObject{{"sample_rate", info.sampleRate},
                      {"channels", info.channels},
                      {"frames", static_cast<qint64>(info.frames)},
                      {"duration_s", info.durationS()},
                      {"start_time", info.startTime ? startTimeText(*info.startTime) : QJsonValue()}});
}

} // namespace

Command infoCommand()
{
    return {"info",
            Tr::tr("Print a recording's sample rate, channels, duration and start time as JSON."),
            {{"FILE", Tr::tr("A sound file."), Option::Text, true}},
            printInfo};
}

} // namespace refrain::cli
