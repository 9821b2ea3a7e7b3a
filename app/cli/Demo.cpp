#include "core/pipeline/common/Demo.h"
#include "app/cli/Command.h"
#include "core/text/Text.h"

namespace refrain::cli {

Command demoCommand()
{
    return {"demo",
            Tr::tr("Write the synthetic demo song and its true labels."),
            {{"--out", Tr::tr("The folder to write to."), Option::Text, true},
             {"--seed", Tr::tr("Each seed gives another song."), Option::Integer}},
            [](const Arguments& arguments) {
                print(writeDemo(arguments.text("--out"), arguments.text("--seed").toULongLong()).toUtf8() + '\n');
            }};
}

} // namespace refrain::cli
