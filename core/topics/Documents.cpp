#include "core/topics/Documents.h"

#include "core/base/Random.h"

namespace refrain {

void Documents::addFile(std::span<const std::int32_t> fileWords, Index wordsPerDocument)
{
    words.insert(words.end(), fileWords.begin(), fileWords.end());
    while (wordStarts.back() < std::ssize(words))
        wordStarts.push_back(std::min(wordStarts.back() + wordsPerDocument, std::ssize(words)));
    fileStarts.push_back(count());
}

HeldOutSplit holdOutWords(const Documents& documents, double share, std::uint64_t seed)
{
    Random random(seed);
    HeldOutSplit split;
    for (Index d = 0; d < documents.count(); ++d) {
        const auto words = documents.wordsOf(d);
        const auto held = static_cast<Index>(share * static_cast<double>(words.size()) + random.uniform());
        const Index first = random.below(std::ssize(words) - held + 1);
        for (Index i = 0; i < std::ssize(words); ++i)
            (i >= first && i < first + held ? split.heldOut : split.training).words.push_back(words[i]);
        for (Documents* side : {&split.training, &split.heldOut})
            side->wordStarts.push_back(std::ssize(side->words));
    }
    for (Documents* side : {&split.training, &split.heldOut}) {
        side->vocabularySize = documents.vocabularySize;
        side->fileStarts = documents.fileStarts;
    }
    return split;
}

} // namespace refrain
