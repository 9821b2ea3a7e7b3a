#include "app/cli/Command.h"

namespace refrain::cli {

// Each is defined in the file of its name.
Command infoCommand();

std::vector<Command> allCommands()
{
    return {
        infoCommand(),
    };
}

} // namespace refrain::cli
