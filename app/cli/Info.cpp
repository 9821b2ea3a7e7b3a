#include "app/cli/Command.h"
#include "core/audio/AudioFile.h"
#include "core/text/Text.h"

namespace refrain::cli {
namespace {

void printInfo(const Arguments& arguments)
{
    const AudioInfo info = AudioFile(arguments.text("FILE")).info();
    QJsonValue startTime;
    if (info.startTime)
        startTime = info.startTime->toString(info.startTime->time().msec() == 0 ? Qt::ISODate : Qt::ISODateWithMs);
    print(QJsonObject{{"sample_rate", info.sampleRate},
                      {"channels", info.channels},
                      {"frames", static_cast<qint64>(info.frames)},
                      {"duration_s", info.durationS()},
                      {"start_time", startTime}});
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
