#include "app/cli/Command.h"

namespace refrain::cli {

// Each is defined in the file of its name.
Command infoCommand();
Command labelsCommand();

std::vector<Command> allCommands()
{
    return {
        infoCommand(),
        labelsCommand(),
    };
}

} // namespace refrain::cli
