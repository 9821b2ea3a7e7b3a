#pragma once
// An MP3 has no clock. A decoder passes over damage without a word, and all that follows comes too early.

#include "core/audio/Decoder.h"

struct mpg123_handle_struct;

namespace refrain {

/// Where the frames of an MP3 lie. Counts are of MP3 frames, which hold about a thousand samples each.
class Mp3Frames {
public:
    /// Steps through a file that has just been opened, without gapless trimming.
    Mp3Frames(mpg123_handle_struct* mp3, const QString& path);

    bool hasGaps() const { return !gaps_.empty(); }
    /// Returns a hash of every frame, which leaves out the tags.
    std::uint64_t fingerprint() const { return fingerprint_; }
    bool isCutOff() const { return count_ < declared_; }
    /// Gives the untrimmed sound of a file with gaps its true times. It ends at a gap whose length cannot be told.
    std::unique_ptr<Decoder> mend(std::unique_ptr<Decoder> untrimmed) const;

private:
    struct Gap {
        Index framesBefore = 0;
        qint64 bytes = 0;
    };
    std::optional<Index> framesLostIn(const Gap& gap) const;

    std::uint64_t fingerprint_ = 1;
    Index count_ = 0;
    Index declared_ = 0; ///< By the file's index, or 0.
    Index samplesEach_ = 0;
    Index leadInSamples_ = 0; ///< What encoder and decoder put before the sound.
    qint64 allBytes_ = 0;
    qint64 smallestBytes_ = std::numeric_limits<qint64>::max();
    qint64 largestBytes_ = 0;
    std::vector<Gap> gaps_; ///< A tag between joined files does not count as a gap.
};

} // namespace refrain
