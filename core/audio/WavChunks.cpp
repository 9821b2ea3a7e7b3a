#include "core/audio/WavChunks.h"

#include <QIODevice>
#include <QRegularExpression>
#include <QtEndian>

#include <algorithm>

namespace refrain {
namespace {

constexpr qint64 chunkHeaderBytes = 8;
constexpr qint64 sizeNotGiven = 0xffffffff;
constexpr qint64 wrapBytes = qint64(1) << 32;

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

bool isMetadataId(const QByteArray& id)
{
    return RecorderNotes::usesChunk(id) || QByteArrayList{"id3 ", "ID3 ", "cue ", "iXML", "smpl"}.contains(id);
}

/// Whether the bytes from `offset` on are anything but more sound: nothing, a chunk, a tag or empty padding.
bool endsSoundAt(QIODevice& file, qint64 offset)
{
    constexpr qint64 strayBytes = 64, probes = 16, probeBytes = 512;
    const qint64 left = file.size() - offset;
    if (left <= strayBytes)
        return true;
    static const QRegularExpression name("^[A-Za-z_][A-Za-z0-9_ ]{3}$");
    for (const qint64 at : {offset, offset + 1}) { // Writers differ on the byte that pads an odd size.
        const std::optional<RiffChunk> chunk = chunkAt(file, at);
        if (chunk && (isMetadataId(chunk->id) ||
                      (QString::fromLatin1(chunk->id).contains(name) && chunk->start + chunk->size <= file.size() &&
                       (chunk->next() + strayBytes >= file.size() || chunkAt(file, chunk->next())))))
            return true;
        if (const QByteArray tag = bytesAt(file, at, 8);
            tag.startsWith("ID3") || tag.startsWith("TAG") || tag == "APETAGEX")
            return true;
    }
    if (left >= wrapBytes)
        return false;
    // Space that was set aside and never used holds one value throughout.
    const QByteArray filler = bytesAt(file, offset + 1, 1);
    for (qint64 i = 0; i < probes; ++i)
        if (const QByteArray probe = bytesAt(file, offset + 1 + left * i / probes, probeBytes);
            probe.count(filler) < probe.size())
            return false;
    return true;
}

/// Returns where the sound ends if it runs on past the size in its header.
qint64 trueEndOfSound(QIODevice& file, const RiffChunk& data)
{
    constexpr qint64 tailBytes = 1 << 16;
    const qint64 claimedEnd = data.start + data.size;
    const qint64 unwrapped = claimedEnd + (file.size() - claimedEnd) / wrapBytes * wrapBytes;
    if (unwrapped > claimedEnd && endsSoundAt(file, unwrapped))
        return unwrapped;
    // Metadata may follow the sound, as a row of chunks that ends with the file.
    const qint64 tailStart = std::max(claimedEnd, file.size() - tailBytes);
    const QByteArray tail = bytesAt(file, tailStart, tailBytes);
    qint64 end = file.size();
    for (qint64 at = tail.size() - chunkHeaderBytes; at >= 0; --at) {
        const qint64 next = tailStart + at + chunkHeaderBytes + qFromLittleEndian<quint32>(tail.constData() + at + 4);
        if ((next == end || next + 1 == end) && isMetadataId(tail.mid(at, 4)))
            end = tailStart + at;
    }
    return end;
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
    if (data.size == 0) // The recorder never came back to write the size.
        return file.size() > data.start;
    const bool lengthGiven = data.size != sizeNotGiven && std::abs(data.size - twoGib) > slackBytes;
    return lengthGiven && data.size > file.size();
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
        } else if (RecorderNotes::usesChunk(chunk->id)) {
            constexpr qint64 mostBytes = 1 << 22, mp2Format = 0x50, mp3Format = 0x55;
            wav.notes.readChunk(chunk->id, bytesAt(file, chunk->start, std::min(chunk->size, mostBytes)));
            if (const qint64 format = numberAt<quint16>(file, chunk->start); chunk->id == "fmt ")
                wav.holdsMpeg = format == mp2Format || format == mp3Format;
        } else if (chunk->id == "data" && wav.dataOffset == 0) {
            if (chunk->size == sizeNotGiven)
                chunk->size = longDataSize;
            wav.dataOffset = chunk->start;
            wav.cutOff = isCutOff(file, *chunk);
            wav.lostSound = wav.cutOff && hasLostSound(file, *chunk);
            wav.runsOn = !wav.cutOff && !endsSoundAt(file, chunk->start + chunk->size);
            if (wav.runsOn)
                chunk->size = trueEndOfSound(file, *chunk) - chunk->start;
            wav.dataBytes = chunk->size;
        } else if (chunk->id == "RIFF") {
            wav.holdsMoreWavs = true;
        }
    }
    return wav;
}

} // namespace refrain
