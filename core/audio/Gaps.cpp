#include "core/audio/Gaps.h"

#include <QRegularExpression>

#include <cmath>

namespace refrain {
namespace {

// A triggered AudioMoth replaces silence with a marker of 256 samples, whose first 32 are +1 or -1 and whose others
// are 0. They spell, lowest bit first, how many blocks of 256 samples it stands for.
constexpr Index markerFrames = AudioInfo::triggerMarkerFrames, markerBits = 32;

std::optional<Index> silentBlocks(std::span<const float> marker)
{
    constexpr float one = 0x1p-15F;
    Index count = 0;
    for (Index i = 0; i < markerFrames; ++i) {
        if (std::abs(marker[i]) != (i < markerBits ? one : 0))
            return {};
        if (marker[i] == one)
            count |= Index(1) << i;
    }
    return count;
}

/// Looks for markers at any sample, since a conversion changes the header to which the recorder aligned them.
QList<Gap> triggerGaps(Decoder& stored)
{
    constexpr Index stepFrames = 1 << 16, zeros = markerFrames - markerBits;
    QList<Gap> gaps;
    Buffer<float> block(stepFrames + markerFrames);
    Index shift = 0;
    for (Index first = 0; first < stored.info.frames; first += stepFrames) {
        const Index got = stored.decode(first, std::min(std::ssize(block), stored.info.frames - first), block.data());
        // One of these probes falls among each marker's zeros, and the marker's bits end where they begin.
        for (Index probe = zeros; probe < got; probe += zeros) {
            Index start = probe;
            while (start > probe - zeros && block[start] == 0)
                --start;
            start -= markerBits - 1;
            if (block[probe] != 0 || start < 0 || start >= stepFrames || start + markerFrames > got)
                continue;
            const Index begin = first + start + shift;
            if (const std::optional<Index> count = silentBlocks(std::span(block).subspan(start, markerFrames))) {
                gaps.push_back({begin, begin + *count * markerFrames});
                shift += (*count - 1) * markerFrames;
            }
        }
    }
    return gaps;
}

/// Finding the markers takes a pass over the file, which a day of continuous sound must not pay for.
bool saysTriggered(const QString& path, const Decoder& stored)
{
    static const QRegularExpression comment("AudioMoth.*(threshold|trigger)");
    static const QRegularExpression name(R"(\dT\.(wav|flac|wv|aif|w64|caf))",
                                         QRegularExpression::CaseInsensitiveOption);
    return stored.info.channels == 1 &&
           (stored.notes.comment.contains(comment) || path.contains(name) || stored.notes.guano.contains(name));
}

/// Returns the pauses between a HARP's pieces, or nothing if their times or places are impossible.
std::optional<QList<Gap>> dutyCycleGaps(const Decoder& stored)
{
    constexpr double jitterS = 0.1, mostOverlapS = 1;
    const std::vector<RecorderNotes::Piece>& pieces = stored.notes.pieces;
    const double rate = stored.info.sampleRate;
    QList<Gap> gaps;
    Index shift = 0;
    for (std::size_t i = 1; i < pieces.size() && pieces[i].firstFrame < stored.info.frames; ++i) {
        const Index reached = pieces[i].firstFrame + shift;
        const double startS = static_cast<double>(pieces.front().start.msecsTo(pieces[i].start)) / 1000;
        const double pauseS = startS - static_cast<double>(reached) / rate;
        if (!pieces.front().start.isValid() || !pieces[i].start.isValid() || pauseS < -mostOverlapS ||
            pieces[i].firstFrame < pieces[i - 1].firstFrame || startS > AudioInfo::mostDays * 24 * 3600.0)
            return {};
        if (pauseS > jitterS) {
            gaps.push_back({reached, std::llround(startS * rate)});
            shift += gaps.back().end - reached;
        }
    }
    return gaps;
}

} // namespace

std::unique_ptr<Decoder> restoreGaps(std::unique_ptr<Decoder> stored, const QString& path,
                                     const std::optional<AudioInfo>& known)
{
    AudioInfo& info = stored->info;
    info.isTriggered = saysTriggered(path, *stored);
    if (known && (!known->gaps.isEmpty() || known->frames == info.frames)) {
        info.gaps = known->gaps;
        info.isTriggered = known->isTriggered;
    } else if (info.isTriggered) {
        info.gaps = triggerGaps(*stored);
    } else if (const std::optional<QList<Gap>> pauses = dutyCycleGaps(*stored)) {
        info.gaps = *pauses;
    } else {
        stored->damage = Tr::tr("gives impossible times for its pieces, so they are joined without their pauses. "
                                "Times after the first piece may be too early.");
    }
    if (info.gaps.isEmpty())
        return stored;

    std::vector<Burst> bursts{{0, 0, info.frames}};
    for (const Gap& gap : std::as_const(info.gaps)) {
        Burst& last = bursts.back();
        last.frames = gap.begin - last.trueFrame;
        const Index resumed = last.storedFrame + last.frames + info.storedFramesPerGap();
        bursts.push_back({gap.end, resumed, info.frames - resumed});
    }
    return placeBursts(std::move(stored), std::move(bursts));
}

} // namespace refrain
