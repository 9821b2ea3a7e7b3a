#pragma once

#include "core/base/Error.h"

#include <QLockFile>

#include <chrono>
#include <thread>

namespace refrain {

/// The project's file or folder is read-only, or its disk is full.
struct Unwritable : Error {
    using Error::Error;
};

/// The right to edit a project, held through a `.lock` file beside it. On this computer, a lock ends with its
/// program. Whether a program on another computer still runs cannot be seen, so a holder renews the file's time,
/// and a lock that has not been renewed for `expiry` is taken over.
class ProjectLock {
public:
    static constexpr std::chrono::minutes expiry{10};

    /// Takes the lock. If another program has it, the Error names its computer and the lock file.
    explicit ProjectLock(const QString& projectPath, std::chrono::milliseconds renewal = std::chrono::minutes(1));

    /// Throws an Error if another program has taken the lock over, as it may while this computer sleeps.
    void requireHeld() const;

private:
    bool isTakenOver() const;

    QString projectPath_;
    QLockFile lock_;
    std::jthread renewer_;
};

} // namespace refrain
