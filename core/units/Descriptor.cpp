#include "core/units/Descriptor.h"

#include "core/base/EigenView.h"
#include "core/features/SpectrumKernels.h"

#include <cmath>
#include <vector>

namespace refrain {
namespace {

using Cells = Eigen::Ref<const EigenMatrix>;

/// Fills a descriptor part by part.
class PartWriter {
public:
    explicit PartWriter(std::span<float> descriptor) : next_(descriptor.data()) {}
    void add(float value) { *next_++ = value; }
    void add(const EigenMatrix& values) { next_ = std::copy_n(values.data(), values.size(), next_); }
    /// Adds the values scaled to a norm of 1, so that loudness does not count.
    void addShape(const EigenMatrix& values) { add(values / (values.norm() + 1e-9F)); }

private:
    float* next_;
};

/// Returns Gaussian weights that pool `bands` into `count` even zones, one zone per row.
EigenMatrix zoneWeights(Index bands, Index count)
{
    const float spacing = static_cast<float>(bands) / static_cast<float>(count);
    EigenMatrix weights = EigenMatrix::Zero(count, bands);
    for (Index zone = 0; zone < count; ++zone) {
        for (Index band = 0; band < bands; ++band) {
            const float offset = (band + 0.5F - (zone + 0.5F) * spacing) / std::max(spacing / 2, 0.5F);
            if (std::abs(offset) < 4)
                weights(zone, band) = std::exp(-offset * offset / 2);
        }
        weights.row(zone) /= weights.row(zone).sum();
    }
    return weights;
}

/// The zone weights. Each thread caches its last, since they cost as much as describing a short unit.
struct Zones {
    EigenMatrix fine;
    EigenMatrix coarse;

    static const Zones& of(Index bands)
    {
        thread_local Zones zones;
        if (zones.fine.rows() != bands)
            zones = {zoneWeights(bands, 32).transpose(), zoneWeights(bands, 8).transpose()};
        return zones;
    }
};

/// Returns the sums of the rows in `count` consecutive slices, each with an equal part of `shares`, which sum to 1.
/// Slicing by amount of sound, not by time, makes the result insensitive to where the faint edges were cut.
EigenMatrix timeSlices(const Cells& cells, const Eigen::VectorXf& shares, Index count)
{
    EigenMatrix slices = EigenMatrix::Zero(count, cells.cols());
    float from = 0;
    for (Index frame = 0; frame < cells.rows(); ++frame) {
        const float to = from + shares[frame] * static_cast<float>(count);
        for (auto slice = static_cast<Index>(from); slice < count && static_cast<float>(slice) < to; ++slice)
            slices.row(slice) += (std::min<float>(to, slice + 1) - std::max<float>(from, slice)) * cells.row(frame);
        from = to;
    }
    return slices;
}

/// Returns `cells` padded on each side with copies of their edges.
EigenMatrix edgePadded(const Cells& cells, Index frames, Index bands)
{
    EigenMatrix result(cells.rows() + 2 * frames, cells.cols() + 2 * bands);
    for (Index row = 0; row < result.rows(); ++row) {
        const float* source = cells.row(std::clamp<Index>(row - frames, 0, cells.rows() - 1)).data();
        float* left = result.row(row).data();
        float* right = std::copy_n(source, cells.cols(), left + bands);
        for (Index band = 0; band < bands; ++band) {
            left[band] = source[0];
            right[band] = source[cells.cols() - 1];
        }
    }
    return result;
}

/// Returns each row filtered along frequency by an odd number of taps.
EigenMatrix filterBands(const Cells& cells, std::span<const float> taps)
{
    const EigenMatrix source = edgePadded(cells, 0, std::ssize(taps) / 2);
    EigenMatrix result(cells.rows(), cells.cols());
    for (Index row = 0; row < cells.rows(); ++row)
        convolve(source.row(row).data(), 1, taps, std::span(result.row(row).data(), cells.cols()));
    return result;
}

/// Writes one frame's edge strengths, in a loop that vectorises. `cells` must have neighbours on all sides, and
/// adjacent frames are `stride` apart.
void edgesOfFrame(const float* cells, Index stride, Index bands, float* __restrict flat, float* __restrict vertical,
                  float* __restrict rising, float* __restrict falling)
{
    constexpr float framesPerBand = 4; // The slope that counts as diagonal.
    const float diagonal = std::sqrt(0.5F);
    for (Index band = 0; band < bands; ++band) {
        const float up = cells[band + 1] - cells[band - 1];
        const float along = framesPerBand * (cells[band + stride] - cells[band - stride]);
        const float a = std::abs(up), b = std::abs(along);
        const float c = std::abs(up - along) * diagonal, d = std::abs(up + along) * diagonal;
        const float mean = (a + b + c + d) / 4;
        flat[band] = std::max(a, mean) - mean;
        vertical[band] = std::max(b, mean) - mean;
        rising[band] = std::max(c, mean) - mean;
        falling[band] = std::max(d, mean) - mean;
    }
}

constexpr std::array overTime{0.028F, 0.066F, 0.124F, 0.180F, 0.204F, 0.180F, 0.124F, 0.066F, 0.028F};

/// Returns the cells blurred, with one more frame and band on each side.
EigenMatrix blurred(const Cells& cells)
{
    constexpr std::array overBands{0.21F, 0.58F, 0.21F};
    const Index frames = cells.rows(), bands = cells.cols();
    const EigenMatrix source = edgePadded(filterBands(cells, overBands), std::ssize(overTime) / 2 + 1, 1);
    EigenMatrix smooth(frames + 2, bands + 2);
    convolve(source.data(), source.cols(), overTime, std::span(smooth.data(), smooth.size()));
    return smooth;
}

/// Returns a row per frame of blurred() cells, with the edge strength in every band for each of four directions in
/// turn.
EigenMatrix orientedEdges(const EigenMatrix& smooth)
{
    const Index frames = smooth.rows() - 2, bands = smooth.cols() - 2;
    EigenMatrix edges(frames, 4 * bands);
    for (Index frame = 0; frame < frames; ++frame)
        edgesOfFrame(smooth.row(frame + 1).data() + 1, smooth.cols(), bands, &edges(frame, 0), &edges(frame, bands),
                     &edges(frame, 2 * bands), &edges(frame, 3 * bands));
    return edges;
}

/// Returns the autocorrelation of the fine structure at four time lags (rows) and shifts of up to four bands (columns).
EigenMatrix texture(const Cells& cells)
{
    constexpr std::array<Index, 4> lags{0, 3, 8, 20};
    constexpr Index reach = 4;
    std::array<float, 2 * reach + 1> highPass{};
    highPass.fill(-1.F / highPass.size());
    highPass[reach] += 1;
    // With empty bands at both sides, a shift in time and frequency is one offset in memory.
    EigenMatrix fine = EigenMatrix::Zero(cells.rows(), cells.cols() + 2 * reach);
    fine.middleCols(reach, cells.cols()) = filterBands(cells, highPass);
    const std::span<const float> flat(fine.data(), fine.size());

    EigenMatrix correlations = EigenMatrix::Zero(lags.size(), 2 * reach + 1);
    for (Index i = 0; i < correlations.rows() && lags[i] < cells.rows(); ++i) {
        for (Index shift = reach; shift >= -reach; --shift) {
            const Index length = fine.size() - std::abs(lags[i] * fine.cols() + shift);
            correlations(i, shift + reach) = lags[i] == 0 && shift < 0
                                                 ? correlations(i, reach - shift)
                                                 : weightedSum(flat.first(length), flat.last(length).data());
        }
    }
    return correlations / (correlations(0, reach) + 1e-9F);
}

float logSpreadInTime(const Eigen::VectorXf& strength)
{
    const Eigen::ArrayXf shares = strength / strength.sum();
    const Eigen::ArrayXf times = Eigen::ArrayXf::LinSpaced(shares.size(), 0, static_cast<float>(shares.size() - 1));
    return std::log1p(std::sqrt((shares * (times - (shares * times).sum()).square()).sum()));
}

float logGap(Index frames)
{
    return std::log(0.1F + std::clamp(static_cast<float>(frames) / longestGapFrames, 0.F, 1.F));
}

/// Returns the depth in dB of the quick changes of level in the bands of this `spectrum`.
float pulsingDb(const Cells& power, const Eigen::RowVectorXf& spectrum, const Eigen::VectorXf& weights)
{
    const Eigen::VectorXf shares = spectrum.array() / (power.colwise().mean().array() + 1e-30F) / spectrum.sum();
    const EigenMatrix levels = 10 * ((power * shares).array() + 1e-3F).log10();
    const EigenMatrix source = edgePadded(levels, std::ssize(overTime), 0);
    Eigen::VectorXf trend(levels.rows());
    convolve(source.data() + 1, 2, overTime, std::span(trend.data(), trend.size()));
    return (levels.col(0) - trend).cwiseAbs().dot(weights) / weights.sum();
}

void describeLoudestCells(const Cells& cells, const EigenMatrix& smooth, const Cells& power, PartWriter& parts)
{
    constexpr float topDb = 12, lineDb = 8, bandsPerSteepFrame = 1.F / 15;
    const Index frames = cells.rows(), bands = cells.cols();
    const EigenMatrix top = (cells.array() - std::max(smooth.maxCoeff() - topDb, 0.F)).max(0.F);
    parts.add(texture(top));
    const Eigen::VectorXf strength = top.rowwise().norm().array() + 1e-3F;
    parts.add(std::log1p(strength.sum() / strength.maxCoeff()));

    float widths = 0, weight = 1e-6F;
    for (Index frame = 0; frame < frames; ++frame) {
        const float peak = cells.row(frame).maxCoeff() + 1e-6F, depth = std::min(peak, lineDb);
        widths += peak * peak * (cells.row(frame).array() - (peak - depth)).max(0.F).sum() / depth;
        weight += peak * peak;
    }
    parts.add(std::log(0.3F + widths / weight));
    parts.add(std::log(0.1F + pulsingDb(power, top.array().square().colwise().sum() + 1e-6F, strength.cwiseAbs2())));

    EigenMatrix tensor(frames, 2); // Each frame's products of the gradients: time by frequency, and frequency squared.
    float inTime = 1e-3F;
    for (Index frame = 0; frame < frames; ++frame) {
        const auto along = smooth.row(frame + 2).segment(1, bands) - smooth.row(frame).segment(1, bands);
        const auto up = smooth.row(frame + 1).tail(bands) - smooth.row(frame + 1).head(bands);
        tensor.row(frame) << along.dot(up), up.squaredNorm() + 1e-6F;
        inTime += along.squaredNorm();
    }
    parts.add(std::log(inTime / (tensor.col(1).sum() + 1e-3F)));
    const Eigen::VectorXf contrast = tensor.col(1).cwiseSqrt();
    const EigenMatrix slices =
        timeSlices(EigenMatrix(tensor.array().colwise() / tensor.col(1).array()), contrast / contrast.sum(), 4);
    for (Index slice = 0; slice < slices.rows(); ++slice)
        parts.add(std::tanh(-slices(slice, 0) / (slices(slice, 1) + 1e-6F) / bandsPerSteepFrame));
}

} // namespace

void describeUnit(MatrixView aboveNoiseDb, MatrixView power, Index gapBeforeFrames, Index gapAfterFrames,
                  std::span<float> descriptor)
{
    const auto cells = eigen(aboveNoiseDb);
    const Eigen::VectorXf strength = cells.rowwise().norm().array() + 1e-6F;
    const Eigen::VectorXf shares = strength.cwiseSqrt() / strength.cwiseSqrt().sum();
    PartWriter parts(descriptor);

    const Zones& zones = Zones::of(cells.cols());
    const EigenMatrix slices = timeSlices(cells, shares, 6) * zones.fine;
    parts.addShape(slices);
    parts.addShape(slices.colwise().sum());
    parts.addShape(cells.colwise().maxCoeff() * zones.fine);

    const EigenMatrix smooth = blurred(cells);
    const EigenMatrix edgeSlices = timeSlices(orientedEdges(smooth), shares, 3);
    const Eigen::Map<const EigenMatrix> edges(edgeSlices.data(), 3 * 4, cells.cols());
    parts.addShape((edges * zones.coarse).cwiseSqrt());
    parts.addShape(edges.rowwise().sum().cwiseSqrt());
    parts.add(texture(cells));

    parts.add(std::log(static_cast<float>(cells.rows())));
    parts.add(logSpreadInTime(strength));
    parts.add(logGap(gapBeforeFrames));
    parts.add(logGap(gapAfterFrames));
    if (std::ssize(descriptor) == longDescriptorSize)
        describeLoudestCells(cells, smooth, eigen(power), parts);
}

OccupiedBands occupiedBands(MatrixView aboveNoiseDb)
{
    // Cubing lets the clearly visible cells outweigh the many that noise lifts a little.
    const Eigen::RowVectorXf spectrum = eigen(aboveNoiseDb).array().cube().colwise().sum() + 1e-9F;
    const float tail = 0.01F * spectrum.sum();
    Index low = 0, high = spectrum.size() - 1;
    for (float passed = spectrum[low]; passed < tail; passed += spectrum[low])
        ++low;
    for (float passed = spectrum[high]; passed < tail; passed += spectrum[high])
        --high;
    Index middle = 0;
    for (float passed = spectrum[0]; passed < spectrum.sum() / 2; passed += spectrum[middle])
        ++middle;
    return {static_cast<double>(low) - 0.5, static_cast<double>(middle), static_cast<double>(high) + 0.5};
}

} // namespace refrain
