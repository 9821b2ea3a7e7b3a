#pragma once

#include "app/cli/Command.h"
#include "core/audio/ReadingOptions.h"

namespace refrain::cli {

/// Adds the options that correct the time expansion and the clock of recordings.
std::vector<Option> withReadingOptions(std::vector<Option> options);
ReadingOptions readingOptions(const Arguments& arguments);

} // namespace refrain::cli
