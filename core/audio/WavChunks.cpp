#include "core/audio/WavChunks.h"

#include <QIODevice>
#include <QtEndian>

#include <algorithm>

namespace refrain {
namespace {

constexpr qint64 chunkHeaderBytes = 8;
constexpr qint64 sizeNotGiven = 0xffffffff;

struct RiffChunk {
    QByteArray id;
    qint64 start = 0; ///< Of the content.
    qint64 size = 0;

    qint64 next() const { return start + size + size % 2; }
};

QByteArray bytesAt(QIODevice& file, qint64 offset, qint64 count)
{
    return file.seek(offset) ? file.read(count) : QByteArray();
}

template <class Number>
Number numberAt(QIODevice& file, qint64 offset)
{
    return qFromLittleEndian<Number>(
        bytesAt(file, offset, sizeof(Number)).leftJustified(sizeof(Number), 0).constData());
}

std::optional<RiffChunk> chunkAt(QIODevice& file, qint64 offset)
{
    const QByteArray id = bytesAt(file, offset, 4);
    if (offset + chunkHeaderBytes > file.size() ||
        !std::ranges::all_of(id, [](char c) { return c >= ' ' && c <= '~'; }))
        return {};
    return RiffChunk{id, offset + chunkHeaderBytes, numberAt<quint32>(file, offset + 4)};
}

QString chunkText(QIODevice& file, const RiffChunk& chunk)
{
    constexpr qint64 longestText = 1 << 16;
    return QString::fromUtf8(bytesAt(file, chunk.start, std::min(chunk.size, longestText)).constData());
}

QString commentIn(QIODevice& file, const RiffChunk& list)
{
    for (auto item = chunkAt(file, list.start + 4); item && item->start < list.next();
         item = chunkAt(file, item->next()))
        if (item->id == "ICMT")
            return chunkText(file, *item);
    return {};
}

bool isCutOff(QIODevice& file, const RiffChunk& data)
{
    if (data.size != 0)
        return data.size == sizeNotGiven || data.start + data.size > file.size();
    const std::optional<RiffChunk> following = chunkAt(file, data.start);
    return !following || following->start + following->size > file.size();
}

bool hasLostSound(const QIODevice& file, const RiffChunk& data)
{
    // A program that writes to a pipe claims about 2 GiB, and some recorders count their header as sound.
    constexpr qint64 twoGib = qint64(1) << 31, slackBytes = 8192;
    const bool lengthGiven = data.size != sizeNotGiven && std::abs(data.size - twoGib) > slackBytes;
    return lengthGiven && data.start + data.size > file.size() + slackBytes;
}

} // namespace

WavChunks readWavChunks(QIODevice& file)
{
    WavChunks wav;
    const QByteArray head = bytesAt(file, 0, 12);
    if (!(head.startsWith("RIFF") || head.startsWith("RF64")) || !head.endsWith("WAVE"))
        return wav;
    qint64 longDataSize = sizeNotGiven;
    for (auto chunk = chunkAt(file, head.size()); chunk && !wav.cutOff; chunk = chunkAt(file, chunk->next())) {
        if (chunk->id == "ds64") {
            longDataSize = std::min<quint64>(numberAt<quint64>(file, chunk->start + 8), 2 * file.size());
        } else if (chunk->id == "fmt ") {
            wav.sixteenBitMono =
                numberAt<quint16>(file, chunk->start + 2) == 1 && numberAt<quint16>(file, chunk->start + 14) == 16;
        } else if (chunk->id == "LIST" && bytesAt(file, chunk->start, 4) == "INFO") {
            wav.comment += commentIn(file, *chunk);
        } else if (chunk->id == "guan") {
            wav.guano = chunkText(file, *chunk);
        } else if (chunk->id == "data" && wav.dataOffset == 0) {
            if (chunk->size == sizeNotGiven)
                chunk->size = longDataSize;
            wav.dataOffset = chunk->start;
            wav.dataBytes = chunk->size;
            wav.cutOff = isCutOff(file, *chunk);
            wav.lostSound = hasLostSound(file, *chunk);
        }
    }
    return wav;
}

} // namespace refrain
