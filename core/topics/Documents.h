#pragma once

#include "core/topics/Vocabulary.h"

namespace refrain {

/// The words of several files, cut into documents that never cross a file.
struct Documents {
    Index vocabularySize = 0;
    Words words;
    std::vector<Index> wordStarts = {0}; ///< Document d holds words [wordStarts[d], wordStarts[d + 1]).
    std::vector<Index> fileStarts = {0}; ///< File f holds documents [fileStarts[f], fileStarts[f + 1]).

    /// Words [begin, end) that are one sound. They start in the topic of its type, and keep to one topic.
    struct Unit {
        Index begin = 0;
        Index end = 0;
        int type = 0;
    };
    std::vector<Unit> units;

    /// Appends a file's words as documents of `wordsPerDocument` words. Its last document may be shorter.
    void addFile(std::span<const std::int32_t> fileWords, Index wordsPerDocument);

    Index count() const { return std::ssize(wordStarts) - 1; }
    std::span<const std::int32_t> wordsOf(Index document) const
    {
        return std::span(words).subspan(wordStarts[document], wordStarts[document + 1] - wordStarts[document]);
    }
};

struct HeldOutSplit {
    Documents training;
    Documents heldOut;
};
/// Holds out one run of about `share` of each document's words, at a random position. Scattered words would be too easy
/// a test, because neighbouring frames are nearly the same.
HeldOutSplit holdOutWords(const Documents& documents, double share, std::uint64_t seed);

} // namespace refrain
