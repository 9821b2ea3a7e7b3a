#pragma once

#include <stdexcept>

namespace refrain {

/// A failure that the user can act on. The message is UTF-8 and names the file and the cause.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace refrain
