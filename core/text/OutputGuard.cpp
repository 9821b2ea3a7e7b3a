#include "core/text/OutputGuard.h"

#include "core/base/Checksum.h"
#include "core/text/Text.h"

#include <QBuffer>
#include <QDir>

#include <shared_mutex>

namespace refrain {
namespace {

struct ActiveGuards {
    std::shared_mutex mutex;
    std::vector<OutputGuard*> oldestFirst;
};

ActiveGuards& activeGuards()
{
    static ActiveGuards guards;
    return guards;
}

QString absolute(const QString& path)
{
    return QDir::cleanPath(QDir(path).absolutePath());
}

QByteArray checksumOfContent(QIODevice& content)
{
    constexpr qint64 blockBytes = 1 << 20;
    QByteArray sum = "0";
    for (QByteArray block; !(block = content.read(blockBytes)).isEmpty();)
        sum = QByteArray::number(checksumOf(sum + QByteArray::number(checksumOf(block))), 16);
    return sum;
}

} // namespace

OutputGuard::OutputGuard(const QString& path, QString maker) : path_(absolute(path)), maker_(std::move(maker))
{
    const std::scoped_lock lock(activeGuards().mutex);
    activeGuards().oldestFirst.push_back(this);
}

OutputGuard::~OutputGuard()
{
    const std::scoped_lock lock(activeGuards().mutex);
    std::erase(activeGuards().oldestFirst, this);
}

void OutputGuard::beforeChange(const QString& path, const QByteArray* content)
{
    if (path.endsWith(".refrain")) // A project is rewritten only to upgrade it, which loses nothing.
        return;
    const std::shared_lock lock(activeGuards().mutex);
    const QString file = absolute(path);
    OutputGuard* newest = nullptr;
    for (OutputGuard* guard : activeGuards().oldestFirst)
        if ((file + '/').startsWith(guard->path_.endsWith('/') ? guard->path_ : guard->path_ + '/'))
            newest = guard;
    if (!newest)
        return;
    QBuffer buffer;
    buffer.setData(content ? *content : QByteArray());
    buffer.open(QIODevice::ReadOnly);
    newest->prepare(file, content ? checksumOfContent(buffer) : QByteArray());
}

QByteArray OutputGuard::checksumOfFile(const QString& path)
{
    QFile file;
    openForReading(file, path);
    return checksumOfContent(file);
}

void OutputGuard::prepare(const QString& path, const QByteArray& checksum)
{
    const std::scoped_lock lock(mutex_);
    const QFileInfo file(absolute(path));
    if (file.exists() && !file.isFile())
        return;
    if (file.size() > 0)
        if (const QByteArray old = checksumOfFile(path); old != checksum && !isListed(file.filePath(), old))
            keep(path);
    if (checksum.isEmpty() || isListed(file.filePath(), checksum))
        return;
    // The line comes before the file, so that a kill leaves no output unlisted. If it cannot be written, the only cost
    // is that the next run keeps a copy.
    QFile list(listPath(file.filePath()));
    if (list.open(QIODevice::Append))
        list.write(lineFor(file.filePath(), checksum));
}

void OutputGuard::keep(const QString& path)
{
    const std::scoped_lock lock(mutex_);
    // Writing goes through a link, so what must step aside is the file that it points to.
    const QFileInfo file(QFileInfo(path).canonicalFilePath());
    const QString extension = file.suffix().isEmpty() ? QString() : '.' + file.suffix();
    QString name;
    for (int number = 1; name.isEmpty() || file.dir().exists(name); ++number)
        name = file.completeBaseName() + "-kept-" + QString::number(number) + extension;
    moveFile(file.filePath(), file.dir().filePath(name));
    notes_ << Tr::tr("%1 was edited or came from elsewhere, so it is kept as %2.").arg(file.fileName(), name);
}

QStringList OutputGuard::takeNotes()
{
    const std::scoped_lock lock(mutex_);
    return std::exchange(notes_, {});
}

QString OutputGuard::listPath(const QString& file) const
{
    return QDir(file == path_ ? QFileInfo(file).path() : path_).filePath(listName);
}

QByteArray OutputGuard::lineFor(const QString& file, const QByteArray& checksum) const
{
    const QString name = QFileInfo(listPath(file)).dir().relativeFilePath(file);
    return checksum + '\t' + maker_.toUtf8() + '\t' + name.toUtf8().toPercentEncoding("/") + '\n';
}

bool OutputGuard::isListed(const QString& file, const QByteArray& checksum)
{
    // The list only grows, so each line is read once.
    if (QFile list(listPath(file)); list.open(QIODevice::ReadOnly) && list.seek(bytesRead_))
        for (QByteArray line; (line = list.readLine()).endsWith('\n'); bytesRead_ += line.size())
            lines_ << line;
    return lines_.contains(lineFor(file, checksum));
}

} // namespace refrain
