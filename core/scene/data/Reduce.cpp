#include "core/scene/data/Reduce.h"

#include "core/base/Parallel.h"

namespace refrain {
namespace {

/// The cells that make one pixel. A pixel at least one cell wide takes the maximum of cells [first, end). A narrower
/// one interpolates between cells first and end - 1.
struct Footprint {
    Index first = 0;
    Index end = 1;
    int blend = -1; ///< The later cell's weight out of 256, or -1 to pool.

    /// Finds the cells of the pixel that spans [from, to), where cell i is centred on i.
    Footprint(double from, double to, Index cells)
    {
        if (to - from >= 1) {
            first = std::clamp<Index>(static_cast<Index>(std::ceil(from)), 0, cells - 1);
            end = std::clamp<Index>(static_cast<Index>(std::ceil(to)), first + 1, cells);
            return;
        }
        const double middle = std::clamp((from + to) / 2, 0.0, static_cast<double>(cells - 1));
        first = static_cast<Index>(middle);
        end = std::min(first + 2, cells);
        blend = static_cast<int>((middle - static_cast<double>(first)) * 256);
    }

    std::uint8_t mix(std::uint8_t a, std::uint8_t b) const
    {
        return static_cast<std::uint8_t>((a * (256 - blend) + b * blend + 128) >> 8);
    }
};

bool poolInTime(const LevelColumns& columns, const Footprint pixel, std::uint8_t* __restrict out)
{
    const Index rows = columns.rows;
    for (Index c = pixel.first; c < pixel.end; ++c) {
        const std::uint8_t* cells = columns.column(c);
        if (!cells)
            return false;
        if (c == pixel.first)
            std::copy_n(cells, rows, out);
        else if (pixel.blend < 0)
            std::transform(cells, cells + rows, out, out, [](auto a, auto b) { return std::max(a, b); });
        else
            std::transform(out, out + rows, cells, out, [&](auto a, auto b) { return pixel.mix(a, b); });
    }
    return true;
}

std::pair<Index, Index> visibleCells(const TimeGrid& grid, Index count, const TimeRange& range)
{
    const Index first = std::clamp<Index>(grid.cellAt(range.fromS), 0, count);
    return {first, std::clamp<Index>(grid.cellAt(range.toS) + 1, first, count)};
}

/// Returns how many cells to pool so that a group is about a pixel wide.
Index cellsPerPixel(const TimeGrid& grid, const Viewport& viewport)
{
    return std::max<Index>(static_cast<Index>(viewport.pixels().stepS / grid.stepS), 1);
}

} // namespace

void drawColumns(const LevelColumns& columns, const std::function<double(double)>& rowAt, LaneImage& image)
{
    const Index width = image.viewport.width, height = image.viewport.height;
    image.levels.resize(width * height);
    std::vector<Footprint> rows;
    for (double y = static_cast<double>(height); y > 0; --y)
        rows.emplace_back(rowAt((y - 1) / static_cast<double>(height)), rowAt(y / static_cast<double>(height)),
                          columns.rows);
    const TimeGrid pixels = image.viewport.pixels();
    const auto cellAtEdge = [&](Index x) {
        return (pixels.edge(static_cast<double>(x)) - columns.grid.centre(0)) / columns.grid.stepS;
    };
    parallelChunks(width, 64, {}, [&](Index begin, Index end) {
        std::vector<std::uint8_t> pooled(columns.rows);
        const std::uint8_t* const cells = pooled.data();
        for (Index x = begin; x < end; ++x) {
            if (!poolInTime(columns, {cellAtEdge(x), cellAtEdge(x + 1), columns.count}, pooled.data()))
                continue;
            if (!image.unrecorded.empty())
                image.unrecorded[x] = std::ranges::all_of(pooled, [](std::uint8_t level) { return level == 0; });
            if (columns.adjust)
                columns.adjust(pixels.centre(static_cast<double>(x)), pooled);
            std::uint8_t* out = image.levels.data() + x;
            for (const Footprint row : rows) {
                *out = row.blend < 0 ? *std::max_element(cells + row.first, cells + row.end)
                                     : row.mix(cells[row.first], cells[row.end - 1]);
                out += width;
            }
        }
    });
}

LaneBars reduceShares(MatrixView shares, const TimeGrid& grid, double durationS, const Viewport& viewport)
{
    constexpr float minShare = 0.02F;
    const Index group = cellsPerPixel(grid, viewport);
    const TimeGrid columns = grid.grouped(group);
    const auto [first, end] = visibleCells(columns, chunkCount(shares.rows, group), viewport.range);
    LaneBars result{{}, Matrix(end - first, shares.cols)};
    for (Index c = first; c <= end; ++c)
        result.edgesS.push_back(std::clamp(columns.edge(static_cast<double>(c)), 0.0, durationS));
    for (Index c = first; c < end; ++c) {
        const Index count = std::min(group, shares.rows - c * group);
        for (Index r = c * group; r < c * group + count; ++r) {
            const std::span<const float> row = shares.row(r);
            const float least = std::min(minShare, std::ranges::max(row));
            float kept = 0;
            for (const float share : row)
                kept += share >= least ? share : 0;
            for (Index k = 0; k < shares.cols; ++k)
                result.shares(c - first, k) += row[k] >= least ? row[k] / kept / static_cast<float>(count) : 0;
        }
    }
    return result;
}

LaneBars joinShares(const std::vector<LaneBars>& parts)
{
    std::vector<double> edgesS;
    for (const LaneBars& part : parts)
        for (const double edgeS : part.edgesS) // Where two files overlap, the earlier one is shown.
            edgesS.push_back(edgesS.empty() ? edgeS : std::max(edgeS, edgesS.back()));
    Matrix shares(std::ssize(edgesS) - 1, parts.front().shares.cols());
    Index row = 0;
    for (const LaneBars& part : parts) {
        std::ranges::copy(part.shares.values(), shares.data() + row * shares.cols());
        row += std::ssize(part.edgesS);
    }
    return {std::move(edgesS), std::move(shares)};
}

LaneCurve reduceCurve(std::span<const float> least, std::span<const float> most, const TimeGrid& grid,
                      const Viewport& viewport)
{
    const Index group = cellsPerPixel(grid, viewport);
    const TimeGrid columns = grid.grouped(group);
    const auto [first, end] = visibleCells(columns, chunkCount(std::ssize(least), group), viewport.range);
    LaneCurve curve{{columns.edge(static_cast<double>(first)), columns.stepS}};
    for (Index c = first; c < end; ++c) {
        const Index from = c * group, to = std::min(from + group, std::ssize(least));
        curve.least.push_back(*std::min_element(least.begin() + from, least.begin() + to));
        curve.most.push_back(*std::max_element(most.begin() + from, most.begin() + to));
    }
    return curve;
}

LanePoints reducePoints(std::span<const std::int32_t> values, Index valueCount, const TimeGrid& grid,
                        const Viewport& viewport)
{
    constexpr int squaresAcross = 600, squaresUp = 60;
    const TimeGrid columns{viewport.range.fromS, viewport.range.lengthS() / squaresAcross};
    const auto [first, end] = visibleCells(grid, std::ssize(values), viewport.range);
    std::vector<Index> lastColumn(squaresUp, -2);
    LanePoints points{grid.stepS};
    for (Index i = first; i < end; ++i) {
        const double timeS = grid.centre(static_cast<double>(i));
        const Index column = columns.cellAt(timeS);
        if (std::exchange(lastColumn[Index(values[i]) * squaresUp / valueCount], column) != column) {
            points.timesS.push_back(timeS);
            points.values.push_back(static_cast<float>(values[i]));
        }
    }
    return points;
}

LaneData shiftedPicture(LaneData picture, double byS)
{
    const auto shiftAll = [&](std::vector<double>& timesS) {
        for (double& timeS : timesS)
            timeS += byS;
    };
    if (auto* image = std::get_if<LaneImage>(&picture))
        image->viewport.range = image->viewport.range.shifted(byS);
    else if (auto* columns = std::get_if<LaneBars>(&picture))
        shiftAll(columns->edgesS);
    else if (auto* curve = std::get_if<LaneCurve>(&picture))
        curve->grid.startS += byS;
    else if (auto* points = std::get_if<LanePoints>(&picture))
        shiftAll(points->timesS);
    return picture;
}

} // namespace refrain
