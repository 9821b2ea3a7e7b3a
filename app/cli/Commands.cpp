#include "app/cli/Command.h"

namespace refrain::cli {

// Each is defined in the file of its name.

std::vector<Command> allCommands()
{
    return {};
}

} // namespace refrain::cli
