#include "app/cli/Command.h"

namespace refrain::cli {

// Each is defined in the file of its name.
Command analyseCommand();
Command applyCommand();
Command demoCommand();
Command featuresCommand();
Command compareCommand();
Command figureCommand();
Command infoCommand();
Command labelsCommand();
Command settingsCommand();

std::vector<Command> allCommands()
{
    return {
        analyseCommand(), applyCommand(),    figureCommand(),   infoCommand(), labelsCommand(),
        compareCommand(), featuresCommand(), settingsCommand(), demoCommand(),
    };
}

} // namespace refrain::cli
