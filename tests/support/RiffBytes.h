#pragma once
// WAV files as recorders write them, byte by byte.

#include <QByteArray>
#include <QDateTime>
#include <QtEndian>

#include <cmath>
#include <span>

namespace refrain::test {

inline QByteArray littleEndian(quint64 number, int bytes)
{
    const quint64 stored = qToLittleEndian(number);
    return {reinterpret_cast<const char*>(&stored), bytes};
}

inline QByteArray riffChunk(const QByteArray& id, const QByteArray& content)
{
    return id + littleEndian(content.size(), 4) + content + QByteArray(content.size() % 2, 0);
}

inline QByteArray pcm16(std::span<const float> samples)
{
    QByteArray bytes;
    for (const float sample : samples)
        bytes += littleEndian(std::lround(sample * 32768), 2);
    return bytes;
}

/// Returns a 16-bit WAV with these chunks before and after its sound.
inline QByteArray wavBytes(const QByteArray& sound, quint64 rate, const QByteArray& before = {},
                           const QByteArray& after = {}, quint64 channels = 1)
{
    const QByteArray format = littleEndian(1, 2) + littleEndian(channels, 2) + littleEndian(rate, 4) +
                              littleEndian(2 * channels * rate, 4) + littleEndian(2 * channels, 2) +
                              littleEndian(16, 2);
    return riffChunk("RIFF", "WAVE" + riffChunk("fmt ", format) + before + riffChunk("data", sound) + after);
}

/// Returns what a triggered AudioMoth writes in place of this many blocks of 256 samples.
inline QByteArray triggerMarker(quint32 blocks)
{
    QByteArray bytes;
    for (int bit = 0; bit < 32; ++bit)
        bytes += littleEndian((blocks >> bit & 1) != 0 ? 1 : 0xffff, 2);
    return bytes.leftJustified(512, 0);
}

/// Returns the "harp" chunk of a mono file whose pieces are equally long, and start at these times on 15 March 2024.
inline QByteArray harpChunk(const QList<QTime>& starts, quint64 pieceBytes, quint64 rate, int version = 1)
{
    const int added = version == 2 ? 4 : 0;
    QByteArray content =
        (littleEndian(version, 1).leftJustified(36, 0) + littleEndian(starts.size(), 2)).leftJustified(56 + added, 0);
    quint64 place = 52 + content.size() + starts.size() * (32 + added);
    for (const QTime start : starts) {
        QByteArray piece;
        for (const int part : {24, 3, 15, start.hour(), start.minute(), start.second()})
            piece += littleEndian(part, 1);
        piece += littleEndian(start.msec(), 2) + littleEndian(place, 4) + littleEndian(pieceBytes, 4) +
                 littleEndian(0, 4) + littleEndian(rate, 4);
        content += piece.leftJustified(32 + added, 0);
        place += pieceBytes;
    }
    return riffChunk("harp", content);
}

} // namespace refrain::test
