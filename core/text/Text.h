#pragma once

#include <QCoreApplication>
#include <QString>

namespace refrain {

/// All text for users goes through Tr::tr, so that a phrase is translated once for the whole program.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(refrain::Tr)
};

/// Throws an Error with this message.
[[noreturn]] void fail(const QString& message);
/// Throws an Error that names the file and the cause.
[[noreturn]] void failOn(const QString& path, const QString& cause);

/// Replaces the file with these bytes, or fails and leaves it as it was.
void writeFile(const QString& path, const QByteArray& bytes);

} // namespace refrain
