#pragma once

#include <QDateTime>
#include <QString>

#include <vector>

class QIODevice;

namespace refrain {

/// What a recorder wrote into a file beside the sound.
struct RecorderNotes {
    /// One of the "raw files" that a HARP's x.wav is made of.
    struct Piece {
        QDateTime start;
        qint64 firstFrame = 0; ///< Among the stored frames.
        qint64 sampleRate = 0;
    };

    QString comment;
    QString guano;
    QString songMeterTime; ///< From Wildlife Acoustics' "wamd" chunk.
    int songMeterExpansion = 0;
    QString originationTime;    ///< From Broadcast Wave's "bext" chunk or a date tag, in ISO 8601.
    bool namesSoftware = false; ///< Whether a program has signed the file, so that it may be a cut of another.
    int frameBytes = 0;
    int channels = 0;
    std::vector<Piece> pieces;

    /// Takes what it can use from a RIFF chunk. The "fmt " chunk must come before a "harp" chunk.
    void readChunk(const QByteArray& id, const QByteArray& content);
    /// Whether readChunk() has any use for a chunk.
    static bool usesChunk(const QByteArray& id);
    /// Takes what it can use from a FLAC file's tags, and from any WAV chunks that it kept. It ignores other files.
    void readFlac(QIODevice& file);

    /// Returns the value of a GUANO field, or an empty string.
    QString guanoField(const QString& key) const;
    /// Returns how many times slower than life the sound is stored, given the sample rate in the file's header.
    int timeExpansion(int storedRate) const;
};

} // namespace refrain
