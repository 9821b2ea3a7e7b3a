#pragma once

#include "core/base/Matrix.h"
#include "core/base/Task.h"

#include <QDateTime>
#include <QString>

#include <memory>
#include <optional>

namespace refrain {

struct AudioInfo {
    int sampleRate = 0;
    int channels = 0;
    Index frames = 0;
    /// The recorder's clock at the first sample. StartTime.h tells whether the file gives its zone.
    std::optional<QDateTime> startTime;
    /// A hash of the sound, by which a recording is known, or 0 if none was taken. It tells one recording from another,
    /// but it samples the sound, so it can miss an edit to one stretch. soundChecksum() does not.
    std::uint64_t fingerprint = 0;

    double durationS() const { return static_cast<double>(frames) / sampleRate; }
    bool operator==(const AudioInfo&) const = default;

    static constexpr int lowestRate = 10, highestRate = 4'000'000, mostChannels = 1024, mostDays = 366;
    bool isWithinLimits() const
    {
        return sampleRate >= lowestRate && sampleRate <= highestRate && channels >= 1 && channels <= mostChannels &&
               frames >= 0 && durationS() <= mostDays * 24 * 3600.0;
    }
};

/// A file to read. One that no longer has the `expected` rate, channels, length and fingerprint is refused, since
/// labels and results would not fit it. If the expected fingerprint is 0, none is taken or compared.
struct SoundSource {
    SoundSource(QString file, std::optional<AudioInfo> info = {}) : path(std::move(file)), expected(std::move(info)) {}

    QString path;
    std::optional<AudioInfo> expected;
};

/// Channels count from 1, as in Raven. This one is the mean of all.
constexpr int mixedChannels = 0;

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
