#include "core/audio/Decoder.h"

#include <algorithm>

namespace refrain {
namespace {

class BurstDecoder : public Decoder {
public:
    BurstDecoder(std::unique_ptr<Decoder> stored, std::vector<Burst> bursts)
        : stored_(std::move(stored)), bursts_(std::move(bursts))
    {
        info = stored_->info;
        info.frames = bursts_.back().trueFrame + bursts_.back().frames;
        damage = stored_->damage;
        storesFloats = stored_->storesFloats;
        opensQuickly = false;
    }

    Index decode(Index firstFrame, Index count, float* out) override
    {
        std::fill_n(out, count * info.channels, 0.0F);
        auto burst = std::prev(std::ranges::upper_bound(bursts_, firstFrame, {}, &Burst::trueFrame));
        for (; burst != bursts_.end() && burst->trueFrame < firstFrame + count; ++burst) {
            const Index from = std::max(firstFrame, burst->trueFrame);
            const Index frames = std::min(firstFrame + count, burst->trueFrame + burst->frames) - from;
            const Index storedFrom = burst->storedFrame + from - burst->trueFrame;
            if (frames > 0 && stored_->decode(storedFrom, frames, out + (from - firstFrame) * info.channels) < frames)
                return from - firstFrame;
        }
        return count;
    }

    std::uint64_t fingerprint() override { return stored_->fingerprint(); }

private:
    std::unique_ptr<Decoder> stored_;
    std::vector<Burst> bursts_;
};

} // namespace

std::unique_ptr<Decoder> placeBursts(std::unique_ptr<Decoder> stored, std::vector<Burst> bursts)
{
    return std::make_unique<BurstDecoder>(std::move(stored), std::move(bursts));
}

} // namespace refrain
