#include "core/text/Text.h"

#include "core/base/Error.h"
#include "core/text/OutputGuard.h"

#include <QDateTime>
#include <QDir>
#include <QSaveFile>

#include <filesystem>

namespace refrain {

void fail(const QString& message)
{
    throw Error(message.toStdString());
}

void failOn(const QString& path, const QString& cause)
{
    fail(QDir::toNativeSeparators(path) + ": " + cause);
}

void openForReading(QFile& file, const QString& path)
{
    const QFileInfo entry(path);
    if (!entry.exists() && path.contains(QChar::ReplacementCharacter))
        failOn(path, Tr::tr("has a name in an old text encoding, not UTF-8. Rename it"));
    if (!entry.exists())
        failOn(path, entry.isSymLink() ? Tr::tr("is a link to a file that does not exist") : Tr::tr("does not exist"));
    if (entry.isDir())
        failOn(path, Tr::tr("is a folder, not a file"));
    file.setFileName(path);
    if (!file.open(QIODevice::ReadOnly))
        failOn(path, Tr::tr("cannot be read (%1)").arg(file.errorString()));
}

QByteArray readFile(const QString& path)
{
    QFile file;
    openForReading(file, path);
    QByteArray bytes = file.readAll();
    if (file.error() != QFile::NoError)
        failOn(path, Tr::tr("cannot be read (%1)").arg(file.errorString()));
    return bytes;
}

QByteArray fileStamp(const QString& path)
{
    const QFileInfo file(path);
    QString stamp = path + '\n' + QString::number(file.size());
    // Copying tools can keep the time of modification, but not that of the last change to the file's entry.
    for (const QDateTime& time : {file.lastModified(), file.metadataChangeTime()})
        stamp += ' ' + QString::number(time.toMSecsSinceEpoch());
    return stamp.toUtf8() + '\n';
}

void writeFile(const QString& path, const QByteArray& bytes)
{
    QSaveFile file(path);
    const auto require = [&](bool succeeded) {
        if (!succeeded)
            failOn(path, Tr::tr("cannot be written (%1)").arg(file.errorString()));
    };
    // Qt 6.4's commit() overlooks a failed flush, and on a full disk puts an empty file in place of the old one.
    require(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush());
    OutputGuard::beforeChange(path, &bytes);
    require(file.commit());
}

void removeFile(const QString& path)
{
    OutputGuard::beforeChange(path, nullptr);
    if (QFile file(path); file.exists() && !file.remove())
        failOn(path, Tr::tr("cannot be written (%1)").arg(file.errorString()));
}

void moveFile(const QString& from, const QString& to)
{
    std::error_code error;
    std::filesystem::rename(QFileInfo(from).filesystemFilePath(), QFileInfo(to).filesystemFilePath(), error);
    if (error)
        failOn(to, Tr::tr("cannot be written (%1)").arg(QString::fromLocal8Bit(error.message())));
}

void makeFolder(const QString& path)
{
    std::error_code error;
    std::filesystem::create_directories(QDir(path).filesystemAbsolutePath(), error);
    if (error)
        failOn(path, Tr::tr("cannot be used as a folder (%1)").arg(QString::fromLocal8Bit(error.message())));
}

bool naturallyBefore(const QString& a, const QString& b)
{
    const auto takeNumber = [](const QString& text, qsizetype& at) {
        double number = 0;
        for (; at < text.size() && text[at].isDigit(); ++at)
            number = 10 * number + text[at].digitValue();
        return number;
    };
    const auto takeLetter = [](const QString& text, qsizetype& at) {
        const QChar letter = text[at++];
        return letter.isDigit() ? QChar('0') : letter.toCaseFolded();
    };
    qsizetype i = 0, j = 0;
    while (i < a.size() && j < b.size()) {
        if (a[i].isDigit() && b[j].isDigit()) {
            if (const double x = takeNumber(a, i), y = takeNumber(b, j); x != y)
                return x < y;
        } else if (const QChar x = takeLetter(a, i), y = takeLetter(b, j); x != y) {
            return x < y;
        }
    }
    return i == a.size() && j == b.size() ? a < b : i == a.size();
}

} // namespace refrain
