#include "core/species/Clip.h"
#include "core/triplets/NetworkWeights.h"
#include "core/triplets/TripletSampler.h"
#include "tests/support/Support.h"

#include <set>

using namespace refrain;
using namespace refrain::test;

class TripletTest : public QObject {
    Q_OBJECT

    static constexpr std::array sources = {TripletSource::Motifs, TripletSource::ProfileIndex,
                                           TripletSource::Overlapping};

    /// Each of 20 s, with four clips whose neighbours lie a second later.
    static std::vector<TripletTrack> tracksOf(const std::vector<Index>& species)
    {
        std::vector<TripletTrack> tracks(species.size());
        for (std::size_t i = 0; i < species.size(); ++i)
            tracks[i] = {species[i], 20, {3, 11, true, {{0, 1}, {5, 6}, {10, 11}, {14, 15}}}};
        return tracks;
    }

    /// The track and start of each pair's anchor.
    static std::vector<std::pair<Index, double>> anchorsOf(const TripletDraw& draw)
    {
        std::set<Index> seen;
        std::vector<std::pair<Index, double>> anchors;
        for (const Triplet& triplet : draw.triplets)
            if (seen.insert(triplet.anchor).second)
                anchors.emplace_back(draw.clips[triplet.anchor].track, draw.clips[triplet.anchor].startS);
        return anchors;
    }

private Q_SLOTS:
    void aNeighbourSharesTheTrackAndADistantClipNotEvenTheSpecies()
    {
        // In batches of two, most hold a single species.
        const std::vector<Index> species = {7, 7, 7, 7, 7, 7, 7, 7, 2};
        for (const TripletSource source : sources) {
            TripletSampler sampler(tracksOf(species), source, 1);
            for (const Index size : {2, 2, 2, 2, 2, 2, 2, 2, 32, 32}) {
                const TripletDraw draw = sampler.next(size);
                QCOMPARE(std::ssize(anchorsOf(draw)), size);
                QVERIFY(std::ssize(draw.clips) <= 2 * size + 1);
                for (const Triplet& triplet : draw.triplets) {
                    const ClipPlace anchor = draw.clips[triplet.anchor], neighbour = draw.clips[triplet.neighbour];
                    QCOMPARE(neighbour.track, anchor.track);
                    QVERIFY(species[draw.clips[triplet.distant].track] != species[anchor.track]);
                    const double apartS = neighbour.startS - anchor.startS;
                    if (source == TripletSource::Overlapping)
                        QVERIFY(apartS >= 0.5 && apartS <= 2.5 && anchor.startS >= 0 && neighbour.startS + clipS <= 20);
                    else
                        QCOMPARE(apartS, source == TripletSource::Motifs ? 8.0 : 1.0);
                }
            }
        }
    }

    void withOneSpeciesTheDistantClipIsOfAnotherTrack()
    {
        for (const TripletSource source : sources) {
            TripletSampler sampler(tracksOf({0, 0}), source, 1);
            for (int batch = 0; batch < 20; ++batch) {
                const TripletDraw draw = sampler.next(2);
                for (const Triplet& triplet : draw.triplets)
                    QVERIFY(draw.clips[triplet.distant].track != draw.clips[triplet.anchor].track);
            }
        }
    }

    void motifsOfARareSpeciesAreOversampled()
    {
        const TripletDraw draw =
            TripletSampler(tracksOf({0, 0, 0, 0, 0, 0, 0, 1}), TripletSource::Motifs, 1).next(1000);
        const auto rare = std::ranges::count(anchorsOf(draw), std::pair<Index, double>(7, 3));
        QVERIFY(rare > 450 && rare < 550);
    }

    void theQueuesGiveEveryPairOnceBeforeAnyAgain()
    {
        TripletSampler sampler(tracksOf({0, 0, 0, 1, 2, 2}), TripletSource::ProfileIndex, 1);
        std::set<std::vector<std::pair<Index, double>>> orders;
        for (int pass = 0; pass < 3; ++pass) {
            std::vector<std::pair<Index, double>> anchors;
            for (int batch = 0; batch < 3; ++batch) {
                const auto more = anchorsOf(sampler.next(8));
                anchors.insert(anchors.end(), more.begin(), more.end());
            }
            QCOMPARE(std::set(anchors.begin(), anchors.end()).size(), 24);
            orders.insert(anchors);
        }
        QCOMPARE(orders.size(), 3);
    }

    void thePapersNetworkIsAResNet18AndOneStage()
    {
        // torchvision's resnet18 has 11,689,512 parameters, with a 7 x 7 x 3 stem and a layer for 1,000 classes.
        constexpr Index resNet18 = 11689512 - 64 * 147 + 64 * 9 - 513 * 1000;
        constexpr Index lastStage = 512 * 128 * (9 + 1) + 3 * 128 * 128 * 9 + 5 * 2 * 128;
        const NetworkSettings settings{.dimensions = 128, .width = publishedWidth};
        NetworkWeights weights = initialWeights(settings);
        Index parameters = 0;
        for (const ConvLayer& layer : weights)
            parameters += std::ssize(layer.kernel) + std::ssize(layer.scale) + std::ssize(layer.shift);
        QCOMPARE(parameters, resNet18 + lastStage);
        QVERIFY(weightsFit(weights, settings) && !weightsFit(weights, {.dimensions = 256, .width = publishedWidth}));
        weights[3].variance[5] = NAN;
        QVERIFY(!weightsFit(weights, settings));
    }
};

REFRAIN_TEST(TripletTest)
#include "TripletTest.moc"
