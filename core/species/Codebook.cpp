#include "core/species/Codebook.h"

#include "core/base/EigenView.h"
#include "core/species/Patches.h"

#include <array>

namespace refrain {
namespace {

/// A range of heights over which responses are pooled.
struct Region {
    Index first = 0;
    Index end = 0;
};

/// All heights, which forgives a change of pitch, and four ranges that overlap, which tell a low song from a high one.
constexpr std::array<Region, 5> regions{{{0, Patches::heights}, {0, 10}, {5, 15}, {10, 20}, {15, Patches::heights}}};

/// For the greatest response and for the root mean square.
Index featuresOf(const Codebook::Scale& scale)
{
    return 2 * std::ssize(regions) * scale.shapes.rows();
}

/// A shape responds only to patches within an angle of it. The extra column, times a patch's length, sees to that.
Matrix withCone(const Matrix& shapes)
{
    constexpr float leastCosine = 0.4F;
    Matrix extended(shapes.rows(), shapes.cols() + 1, -leastCosine);
    eigen(extended).leftCols(shapes.cols()) = eigen(shapes);
    return extended;
}

} // namespace

Index Codebook::featureCount() const
{
    Index count = 0;
    for (const Scale& scale : scales)
        count += featuresOf(scale);
    return count;
}

std::vector<Index> Codebook::groupSizes() const
{
    std::vector<Index> sizes;
    for (const Scale& scale : scales) {
        const Index everywhere = scale.shapes.rows(), byRegion = featuresOf(scale) / 2 - everywhere;
        sizes.insert(sizes.end(), {everywhere, byRegion, everywhere, byRegion});
    }
    return sizes;
}

void Codebook::makeDecoy(std::span<float> features, Random& random) const
{
    constexpr double otherShapesShare = 0.3;
    constexpr std::array<Index, 4> rises{-2, -1, 1, 2}; // In regions: for a bird, about half an octave each.
    const bool otherShapes = random.uniform() < otherShapesShare;
    const Index rise = rises[random.below(std::ssize(rises))];
    for (const Scale& scale : scales) {
        const Index shapes = scale.shapes.rows(), moved = std::abs(rise) * shapes;
        const Index turn = 1 + random.below(shapes - 1); // Shapes are in no order.
        for (int statistic = 0; statistic < 2; ++statistic) {
            const std::span<float> pooled = features.first(featuresOf(scale) / 2), ranges = pooled.subspan(shapes);
            features = features.subspan(pooled.size());
            if (otherShapes)
                for (auto region = pooled.begin(); region != pooled.end(); region += shapes)
                    std::rotate(region, region + turn, region + shapes);
            else if (rise > 0)
                std::fill(ranges.begin(), std::shift_right(ranges.begin(), ranges.end(), moved), 0.F);
            else
                std::fill(std::shift_left(ranges.begin(), ranges.end(), moved), ranges.end(), 0.F);
        }
    }
}

bool Codebook::isConsistent() const
{
    return std::ranges::all_of(scales, [](const Scale& scale) {
        const Index axes = scale.whitening.rows();
        return scale.pool >= 1 && scale.pool <= 64 && axes > 0 && scale.whitening.cols() == Patches::cells &&
               std::ssize(scale.centre) == axes && scale.shapes.cols() == axes && scale.shapes.rows() > 0;
    });
}

CodebookReader::CodebookReader(const Codebook& codebook)
{
    scales_.reserve(codebook.scales.size());
    for (const Codebook::Scale& scale : codebook.scales)
        scales_.push_back({&scale, PackedVectors(scale.whitening), PackedVectors(withCone(scale.shapes))});
}

void CodebookReader::describe(const CallSpectrogram& spectrogram, std::span<float> features) const
{
    Index first = 0;
    for (const Scale& scale : scales_) {
        describeScale(scale, spectrogram, features.subspan(first, featuresOf(*scale.source)));
        first += featuresOf(*scale.source);
    }
}

void CodebookReader::describeScale(const Scale& scale, const CallSpectrogram& spectrogram, std::span<float> features)
{
    constexpr Index blockPatches = 24; // Their responses fit the first-level cache.
    const Index axes = scale.source->whitening.rows(), shapes = scale.source->shapes.rows();
    const Eigen::Map<const Eigen::RowVectorXf> centre(scale.source->centre.data(), axes);
    const Patches patches(spectrogram, scale.source->pool);
    const std::span<const Patches::Place> all = patches.places();
    Matrix peaks(Patches::heights, shapes), energies(Patches::heights, shapes);
    Matrix white(blockPatches, axes), extended(blockPatches, axes + 1), responses(blockPatches, shapes);

    for (Index first = 0; first < std::ssize(all); first += blockPatches) {
        const auto block = all.subspan(first, std::min(blockPatches, std::ssize(all) - first));
        scale.whitening.dot(patches.cut(block), white.data());
        for (Index i = 0; i < std::ssize(block); ++i) {
            eigen(white).row(i) -= centre;
            const float length = eigen(white).row(i).norm(), softening = 1 / std::sqrt(length + 1);
            eigen(extended).row(i) << softening * eigen(white).row(i), softening * length;
        }
        scale.shapes.dot(extended.middleRows(0, std::ssize(block)), responses.data());
        for (Index i = 0; i < std::ssize(block); ++i) {
            const auto response = eigen(responses).row(i).array().max(0.F);
            auto peak = eigen(peaks).row(block[i].height).array();
            peak = peak.max(response);
            eigen(energies).row(block[i].height).array() += response.square();
        }
    }
    Eigen::Map<EigenMatrix> out(features.data(), 2 * std::ssize(regions), shapes);
    out.setZero();
    for (Index r = 0; r < std::ssize(regions); ++r) {
        auto peak = out.row(r), energy = out.row(std::ssize(regions) + r);
        for (Index height = regions[r].first; height < regions[r].end; ++height) {
            peak = peak.cwiseMax(eigen(peaks).row(height));
            energy += eigen(energies).row(height);
        }
        peak = peak.cwiseSqrt();
        energy = energy.cwiseSqrt().cwiseSqrt();
    }
}

} // namespace refrain
