#include "core/audio/OpenSamples.h"

#include "core/audio/ResampledAudio.h"

#include <mutex>

namespace refrain {

Samples streamSamples(const SoundSource& source, int channel, int sampleRate)
{
    // A reader serves one thread at a time and can be slow to open, so they are kept and lent out.
    struct Readers {
        std::mutex mutex;
        std::vector<std::unique_ptr<ResampledAudio>> idle;
    };
    const auto readers = std::make_shared<Readers>();
    readers->idle.push_back(std::make_unique<ResampledAudio>(source, channel, sampleRate));
    const SoundSource same(source.path, readers->idle.front()->source().info());
    return {readers->idle.front()->frames(), [=](Index first, Index end, Buffer<float>& scratch) {
                std::unique_ptr<ResampledAudio> reader;
                if (const std::scoped_lock lock(readers->mutex); !readers->idle.empty()) {
                    reader = std::move(readers->idle.back());
                    readers->idle.pop_back();
                }
                if (!reader)
                    reader = std::make_unique<ResampledAudio>(same, channel, sampleRate);
                scratch.resize(end - first);
                reader->read(first, scratch);
                const std::scoped_lock lock(readers->mutex);
                readers->idle.push_back(std::move(reader));
                return std::span<const float>(scratch);
            }};
}

Samples openSamples(const SoundSource& source, int channel, int sampleRate, const Task& task)
{
    constexpr Index mostSamplesInMemory = Index(1) << 25;
    if (Samples streamed = streamSamples(source, channel, sampleRate); streamed.length > mostSamplesInMemory)
        return streamed;
    const auto signal = std::make_shared<const Signal>(readSignal(source, channel, sampleRate, task));
    return {std::ssize(signal->samples), [signal](Index first, Index end, Buffer<float>&) {
                return std::span(signal->samples).subspan(first, end - first);
            }};
}

} // namespace refrain
