#include "core/pipeline/topics/TopicSummary.h"

#include "core/base/Product.h"

#include <numeric>

namespace refrain {

Matrix topicSpectra(const TopicModel& model, const Matrix& wordSpectra)
{
    Matrix weights = transposed(model.wordCounts);
    for (Index k = 0; k < weights.rows(); ++k) {
        const float total = std::max(std::accumulate(weights.row(k).begin(), weights.row(k).end(), 0.F), 1.F);
        for (float& weight : weights.row(k))
            weight /= total;
    }
    return dotRows(weights, transposed(wordSpectra));
}

std::vector<std::uint8_t> quietTopics(const Matrix& spectra, std::span<const float> shares)
{
    // Song can fill half of the time, so the usual level is a lower quartile and not the median.
    constexpr float usualShare = 0.25F, loudShareOfMost = 0.35F;
    std::vector<float> rise(spectra.rows());
    std::vector<Index> order(spectra.rows());
    for (Index band = 0; band < spectra.cols(); ++band) {
        std::iota(order.begin(), order.end(), 0);
        std::sort(order.begin(), order.end(), [&](Index a, Index b) { return spectra(a, band) < spectra(b, band); });
        auto usual = order.begin();
        for (float below = shares[*usual]; below < usualShare; below += shares[*usual])
            ++usual;
        for (Index k = 0; k < spectra.rows(); ++k)
            if (shares[k] > 0)
                rise[k] = std::max(rise[k], spectra(k, band) - spectra(*usual, band));
    }
    const float loud = loudShareOfMost * *std::max_element(rise.begin(), rise.end());
    std::vector<std::uint8_t> quiet(rise.size());
    std::transform(rise.begin(), rise.end(), quiet.begin(), [loud](float value) { return value <= loud; });
    return quiet;
}

std::vector<std::uint8_t> topicsOutsideUnits(const Analysis& analysis)
{
    std::vector<Index> surplusOutside(analysis.topics->model.topicCount());
    for (const RecordingTopics* result : analysis.allTopics()) {
        const std::vector<TypedUnit>& units = analysis.recordingUnits.at(result->recording)->units;
        auto next = units.begin();
        for (Index word = 0; word < std::ssize(result->wordTopics); ++word) {
            const double timeS = result->frameGrid.centre(static_cast<double>(word));
            while (next != units.end() && (next->unit.voice != 0 || next->unit.offsetS <= timeS))
                ++next;
            surplusOutside[result->wordTopics[word]] += next != units.end() && next->unit.onsetS <= timeS ? -1 : 1;
        }
    }
    std::vector<std::uint8_t> outside(surplusOutside.size());
    std::ranges::transform(surplusOutside, outside.begin(), [](Index surplus) { return surplus >= 0; });
    return outside;
}

std::vector<Index> documentLabels(const RecordingTopics& result, const Labels& labels)
{
    std::vector<Index> holders(result.mixtures.rows(), -1);
    Index next = 0;
    std::vector<Index> begun;
    for (Index d = 0; d < std::ssize(holders); ++d) {
        const auto [startS, endS] = result.span(d);
        const double middleS = (startS + endS) / 2;
        for (; next < std::ssize(labels) && labels[next].onsetS <= middleS; ++next)
            begun.push_back(next);
        while (!begun.empty() && labels[begun.back()].offsetS < middleS)
            begun.pop_back();
        holders[d] = begun.empty() ? -1 : begun.back();
    }
    return holders;
}

MeanMixtures meanMixtures(const Analysis& analysis, const ProjectState& project, Id labelSet)
{
    std::vector<std::span<const float>> unitRows, backgroundRows;
    for (const RecordingTopics* result : analysis.allTopics()) {
        const auto labels = project.labels(labelSet, result->recording);
        if (labels->empty())
            continue;
        const std::vector<Index> holders = documentLabels(*result, *labels);
        for (Index d = 0; d < std::ssize(holders); ++d)
            (holders[d] >= 0 ? unitRows : backgroundRows).push_back(result->mixtures.row(d));
    }
    const Index topics = analysis.topics->model.topicCount();
    MeanMixtures means{std::vector<double>(topics), std::vector<double>(topics), std::vector<double>(topics)};
    const auto documents = static_cast<double>(unitRows.size() + backgroundRows.size());
    for (const auto& [rows, mean] : {std::pair(&unitRows, &means.units), {&backgroundRows, &means.background}}) {
        for (const std::span<const float> row : *rows) {
            for (Index k = 0; k < topics; ++k) {
                (*mean)[k] += row[k] / static_cast<double>(rows->size());
                means.all[k] += row[k] / documents;
            }
        }
    }
    const auto shareCalledSong = [&](const std::vector<std::span<const float>>& rows) {
        const auto isSong = [&](std::span<const float> row) {
            double song = 0;
            for (Index k = 0; k < topics; ++k)
                song += means.units[k] > means.background[k] ? row[k] : 0;
            return song > 0.5;
        };
        return static_cast<double>(std::count_if(rows.begin(), rows.end(), isSong)) / static_cast<double>(rows.size());
    };
    if (!unitRows.empty() && !backgroundRows.empty())
        means.balancedAccuracy = (shareCalledSong(unitRows) + 1 - shareCalledSong(backgroundRows)) / 2;
    return means;
}

} // namespace refrain
