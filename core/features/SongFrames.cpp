#include "core/features/SongFrames.h"

#include "core/base/Parallel.h"
#include "core/features/SpectrumKernels.h"

namespace refrain {
namespace {

constexpr Index spectraPerFrame = 3;

Index bandsPerColumn(Index bands)
{
    return std::max<Index>(bands / 32, 1);
}

} // namespace

Matrix coarseCells(MatrixView cells)
{
    const Index group = bandsPerColumn(cells.cols);
    Matrix coarse(chunkCount(cells.rows, framesPerSongFrame), cells.cols / group);
    std::vector<float> means(cells.cols), taps;
    for (Index row = 0; row < coarse.rows(); ++row) {
        const Index frames = std::min(framesPerSongFrame, cells.rows - row * framesPerSongFrame);
        taps.assign(frames, 1.F / static_cast<float>(frames * group));
        convolve(cells.row(row * framesPerSongFrame).data(), cells.cols, taps, group == 1 ? coarse.row(row) : means);
        for (Index col = 0; group > 1 && col < coarse.cols(); ++col) {
            for (Index band = col * group; band < (col + 1) * group; ++band)
                coarse(row, col) += means[band];
        }
    }
    return coarse;
}

Matrix songFrames(const Foreground& foreground, Index begin, Index end)
{
    constexpr float faintDb = 1; // A row this far above the noise in every cell gets a norm of 0.7.
    constexpr float silentDb = 0.5F;
    Matrix cells = coarseCells(foreground.aboveNoiseDb);
    const Matrix swell = coarseCells({foreground.swellDb.data(), std::ssize(foreground.swellDb), 1});
    for (Index row = 0; row < cells.rows(); ++row) {
        for (float& level : cells.row(row))
            level = std::max(level - swell(row, 0), 0.F);
    }

    const Index first = begin / framesPerSongFrame, width = cells.cols();
    Matrix frames = Matrix::uninitialised(chunkCount(end - begin, framesPerSongFrame), spectraPerFrame * width);
    for (Index row = 0; row < frames.rows(); ++row) {
        for (Index part = 0; part < spectraPerFrame; ++part) {
            const Index source = std::clamp<Index>(first + row + part - 1, 0, cells.rows() - 1);
            std::ranges::copy(cells.row(source), frames.row(row).begin() + part * width);
        }
        const double squares = weightedSum(frames.row(row), frames.row(row).data()),
                     soft = faintDb * faintDb * frames.cols();
        const auto middle = frames.row(row).subspan(width, width);
        const bool silent = weightedSum(middle, middle.data()) < silentDb * silentDb * width;
        shiftAndScale(frames.row(row), 0, silent ? 0 : static_cast<float>(1 / std::sqrt(squares + soft)));
    }
    return frames;
}

std::vector<double> songFrameBands(Index bands)
{
    const Index group = bandsPerColumn(bands);
    std::vector<double> positions;
    for (Index first = 0; first + group <= bands; first += group)
        positions.push_back(static_cast<double>(2 * first + group - 1) / 2);
    return positions;
}

Index songFrameWidth(Index bands)
{
    return spectraPerFrame * std::ssize(songFrameBands(bands));
}

Matrix songFrameSpectra(MatrixView frames)
{
    const Index width = frames.cols / spectraPerFrame;
    Matrix spectra = Matrix::uninitialised(frames.rows, width);
    for (Index row = 0; row < frames.rows; ++row)
        spectra.setRow(row, frames.row(row).subspan(width, width));
    return spectra;
}

} // namespace refrain
