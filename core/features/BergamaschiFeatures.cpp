#include "core/features/BergamaschiFeatures.h"

#include "core/base/Parallel.h"
#include "core/features/SpectrumKernels.h"

#include <limits>
#include <numeric>

namespace refrain {
namespace {

constexpr Index cellsPerChunk = 1 << 16;

void forEachCellChunk(Matrix& cells, const std::function<void(Index, std::span<float>)>& body)
{
    parallelChunks(std::ssize(cells.values()), cellsPerChunk, {}, [&](Index begin, Index end) {
        body(begin / cellsPerChunk, cells.values().subspan(begin, end - begin));
    });
}

Moments combined(const std::vector<Moments>& parts)
{
    Moments all;
    for (const Moments& part : parts) {
        all.sum += part.sum;
        all.squares += part.squares;
        all.least = std::min(all.least, part.least);
        all.most = std::max(all.most, part.most);
    }
    return all;
}

std::vector<float> gaussianTaps(double sigma)
{
    const Index radius = std::lround(4 * sigma);
    std::vector<float> taps;
    for (Index i = -radius; i <= radius; ++i)
        taps.push_back(static_cast<float>(std::exp(-0.5 * std::pow(static_cast<double>(i) / sigma, 2))));
    shiftAndScale(taps, 0, 1 / std::accumulate(taps.begin(), taps.end(), 0.F));
    return taps;
}

/// Reflects an index into [0, size), in the pattern (c b a | a b c | c b a).
Index reflectedIndex(Index index, Index size)
{
    index = (index % (2 * size) + 2 * size) % (2 * size);
    return index < size ? index : 2 * size - 1 - index;
}

} // namespace

WaveformLevels waveformLevels(const Samples& samples, const Task& task)
{
    constexpr Index chunk = 1 << 20;
    std::vector<Moments> parts(chunkCount(samples.length, chunk));
    parallelChunks(samples.length, chunk, task, [&](Index begin, Index end) {
        Buffer<float> scratch;
        parts[begin / chunk] = moments(samples.read(begin, end, scratch));
    });
    const Moments all = combined(parts);
    if (all.most <= all.least)
        return {all.most, 0};
    const auto mean = static_cast<float>(all.sum / static_cast<double>(samples.length));
    return {mean, std::max(all.most - mean, mean - all.least)};
}

BinRange binsAround(double minHz, double maxHz, double binHz, Index bins)
{
    constexpr double rounding = 1e-9;
    const Index last = std::min(static_cast<Index>(maxHz / binHz + rounding) + 1, bins - 1);
    const Index first = std::min(static_cast<Index>(minHz / binHz + rounding), last);
    return {first, last - first + 1};
}

Matrix bandSpectrogramDb(const Samples& samples, float mean, const Stft& stft, BinRange bins, float rangeDb,
                         const Task& task)
{
    constexpr Index chunk = 1024;
    constexpr float faintestPower = 1e-20F;
    Matrix cells = Matrix::uninitialised(stft.frameCount(samples.length), bins.count);
    std::vector<float> strongest(chunkCount(cells.rows(), chunk));
    parallelChunks(cells.rows(), chunk, task, [&](Index begin, Index end) {
        float most = faintestPower;
        stft.visit(samples, begin, end, mean, [&](Index frame, std::span<const float> power) {
            most = greatest(power, most);
            cells.setRow(frame, power.subspan(bins.first, bins.count));
        });
        strongest[begin / chunk] = most;
    });
    const float reference = greatest(strongest, faintestPower);
    const float floorPower = reference * std::pow(10.F, -rangeDb / 10);
    forEachCellChunk(cells, [&](Index, std::span<float> values) { powerToDecibels(values, reference, floorPower); });
    return cells;
}

void gaussianFilter(Matrix& cells, double sigma, const Task& task)
{
    if (std::lround(4 * sigma) == 0)
        return;
    const std::vector<float> taps = gaussianTaps(sigma);
    const Index radius = std::ssize(taps) / 2, rows = cells.rows(), cols = cells.cols();
    const Index chunk = std::max<Index>(256, 16 * radius), width = cols + 2 * radius;

    // The rows on both sides of each chunk are set aside first, so that chunks can be overwritten in any order.
    Matrix margins = Matrix::uninitialised(chunkCount(rows, chunk) * 2 * radius, cols);
    for (Index begin = 0, next = 0; begin < rows; begin += chunk)
        for (const Index start : {begin - radius, std::min(begin + chunk, rows)})
            for (Index r = start; r < start + radius; ++r)
                margins.setRow(next++, cells.row(reflectedIndex(r, rows)));
    std::vector<std::pair<Index, Index>> reflections;
    for (const Index start : {-radius, cols})
        for (Index c = start; c < start + radius; ++c)
            reflections.emplace_back(c + radius, reflectedIndex(c, cols) + radius);

    parallelChunks(rows, chunk, task, [&](Index begin, Index end) {
        const Index count = end - begin, margin = begin / chunk * 2 * radius;
        Buffer<float> source((count + 2 * radius) * cols), smoothed(count * width), padded(count * width + 2 * radius);
        float* next = source.data();
        for (const MatrixView part : {margins.middleRows(margin, radius), cells.middleRows(begin, count),
                                      margins.middleRows(margin + radius, radius)})
            next = std::copy_n(part.data, part.rows * cols, next);
        // Both passes treat the chunk as one long line, so that no vector is cut short at the end of a row.
        convolve(source.data(), cols, taps, std::span(smoothed).first(count * cols));
        for (Index r = 0; r < count; ++r) {
            float* row = padded.data() + r * width;
            std::copy_n(smoothed.data() + r * cols, cols, row + radius);
            for (const auto& [outside, inside] : reflections)
                row[outside] = row[inside];
        }
        std::fill_n(padded.data() + count * width, 2 * radius, 0.F);
        convolve(padded.data(), 1, taps, smoothed);
        for (Index r = 0; r < count; ++r)
            cells.setRow(begin + r, std::span(smoothed).subspan(r * width, cols));
    });
}

Spread normalise(Matrix& cells)
{
    const float pivot = cells(cells.rows() / 2, cells.cols() / 2);
    std::vector<Moments> parts(chunkCount(std::ssize(cells.values()), cellsPerChunk));
    forEachCellChunk(cells, [&](Index chunk, std::span<float> values) { parts[chunk] = moments(values, pivot); });
    const Moments all = combined(parts);
    const auto count = static_cast<double>(cells.values().size());
    const double shift = all.sum / count;
    const Spread spread{static_cast<float>(pivot + shift),
                        static_cast<float>(std::sqrt(std::max(all.squares / count - shift * shift, 0.0)))};
    const float scale = spread.deviation > 0 ? 1 / spread.deviation : 0;
    forEachCellChunk(cells, [&](Index, std::span<float> values) { shiftAndScale(values, spread.mean, scale); });
    return spread;
}

} // namespace refrain
