#pragma once

#include "core/base/Error.h"
#include "core/base/Parallel.h"

#include <QStringList>

namespace refrain {

/// Runs `work` on each index in parallel, so that one bad file does not stop a folder. Returns the message
/// of each one's Error, or an empty string.
inline QStringList tryEach(Index count, const Task& task, const std::function<void(Index)>& work)
{
    std::vector<QString> errors(count);
    parallelFor(count, task, [&](Index i) {
        try {
            work(i);
        } catch (const Error& error) {
            errors[i] = error.what();
        }
    });
    return {errors.begin(), errors.end()};
}

} // namespace refrain
