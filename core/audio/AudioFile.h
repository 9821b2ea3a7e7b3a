#pragma once

#include "core/base/Matrix.h"
#include "core/base/Task.h"

#include <QDateTime>
#include <QList>
#include <QString>

#include <memory>
#include <optional>

namespace refrain {

/// The frames [begin, end) of a recording, which its recorder did not store. They read as zeros.
struct Gap {
    Index begin = 0;
    Index end = 0;

    bool operator==(const Gap&) const = default;
};

/// Channels count from 1, as in Raven. The first of these is the mean of all, and the second is whichever channel has
/// the recording's sound.
constexpr int mixedChannels = 0, automaticChannel = -1;

struct AudioInfo {
    int sampleRate = 0; ///< The true rate: that of the file's header, times the time expansion.
    int channels = 0;
    Index frames = 0;
    /// The recorder's clock at the first sample. StartTime.h tells whether the file gives its zone.
    std::optional<QDateTime> startTime;
    /// A hash of the sound, by which a recording is known, or 0 if none was taken. It tells one recording from another,
    /// but it samples the sound, so it can miss an edit to one stretch. soundChecksum() does not.
    std::uint64_t fingerprint = 0;
    int soundChannel = 1;     ///< The first channel that is not dead.
    int timeExpansion = 1;    ///< How many times slower than life the file plays in other programs.
    QList<Gap> gaps;          ///< In order of time.
    bool isTriggered = false; ///< Whether the recorder listened through the gaps, and heard nothing to keep.
    bool userSetExpansion = false;
    bool userSetClock = false;

    /// Returns the channel that is read when this one is asked for, which differs only for automaticChannel.
    int channelFor(int wanted) const { return wanted == automaticChannel ? soundChannel : wanted; }
    /// Changes the time expansion and the rate with it. Returns false, and changes nothing, if that is beyond the
    /// limits.
    bool setTimeExpansion(int factor);
    /// Whether any of this time was stored.
    bool isRecorded(double fromS, double toS) const;
    /// Returns how many frames of the file stand for each gap.
    Index storedFramesPerGap() const { return isTriggered ? triggerMarkerFrames : 0; }
    double durationS() const { return static_cast<double>(frames) / sampleRate; }
    bool operator==(const AudioInfo&) const = default;

    static constexpr int lowestRate = 10, highestRate = 4'000'000, mostChannels = 1024, mostDays = 366;
    static constexpr int mostTimeExpansion = 100, triggerMarkerFrames = 256;
    bool isWithinLimits() const;
};

/// A file to read. One that no longer has the `expected` rate, channels, length and fingerprint is refused, since
/// labels and results would not fit it. If the expected fingerprint is 0, none is taken or compared.
/// The file is read with the expected time expansion, gaps and sound channel, whatever it says itself.
struct SoundSource {
    SoundSource(QString file, std::optional<AudioInfo> info = {}) : path(std::move(file)), expected(std::move(info)) {}

    QString path;
    std::optional<AudioInfo> expected;
};

/// One channel of a recording, read in blocks. One thread at a time; open it again for each thread.
/// Every failure is an Error that names the file and the cause.
class AudioFile {
public:
    explicit AudioFile(const SoundSource& source, int channel = 1);
    ~AudioFile();

    const AudioInfo& info() const;
    /// Fills `out` from `firstFrame` on. Frames before the start or past the end are zero.
    void read(Index firstFrame, std::span<float> out);
    /// Returns false if opening takes a pass over the file (MP3, triggered recordings), so that it pays to keep it
    /// open.
    bool opensQuickly() const;
    /// Returns a message about sound that is missing from a usable file, or an empty string for a whole file.
    QString damage() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

struct Signal {
    Buffer<float> samples;
    int sampleRate = 0;
};

/// Reads a whole channel at `sampleRate`, or at its own rate if that is 0. A file without samples is an Error.
Signal readSignal(const SoundSource& source, int channel, int sampleRate, const Task& task = {});

} // namespace refrain
