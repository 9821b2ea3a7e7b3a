#pragma once

namespace refrain {

/// What a type declares in order to be stored as a part of a project (see Part.h).
struct PartKind {
    const char* name;
    int version; ///< Raise it when a field changes its meaning, and convert the older versions on reading.
};

} // namespace refrain
