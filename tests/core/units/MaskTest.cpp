#include "core/features/AnimalMask.h"
#include "core/features/MaskNetwork.h"
#include "tests/support/Support.h"

using namespace refrain;

class MaskTest : public QObject {
    Q_OBJECT

    static Foreground randomForeground(Index frames, Index bands)
    {
        Foreground foreground{test::randomMatrix(frames, bands, 1), std::vector<float>(frames, 1)};
        for (float& level : foreground.aboveNoiseDb.values())
            level = std::max(10 * level, 0.F);
        return foreground;
    }

private Q_SLOTS:
    void aLayerEqualsItsDefinition()
    {
        using namespace mask;
        const Matrix layer = test::randomMatrix(1 + 3 * channels, channels, 2);
        const Patches in = input(randomForeground(80, 21), 0, 20);
        test::onEveryInstructionSet([&] {
            for (const Dilation step : layers) {
                Patches out(in.rows(), in.columns());
                applyLayer(in, step, layer.data(), 0, in.rows(), out);
                for (Index i = 0; i < in.rows() * in.columns() * channels; ++i) {
                    const Index row = i / channels / in.columns(), column = i / channels % in.columns(),
                                to = i % channels;
                    double sum = in.at(row, column)[to] + layer(0, to);
                    for (Index weight = 0; weight < 3 * channels; ++weight) {
                        const Index r = row + (weight / channels - 1) * step.rows;
                        const Index c = column + (weight / channels - 1) * step.columns;
                        if (r >= 0 && r < in.rows() && c >= 0 && c < in.columns())
                            sum += in.at(r, c)[weight % channels] * layer(1 + weight, to);
                    }
                    QVERIFY(std::abs(out.at(row, column)[to] - std::max(sum, 0.0)) < 1e-4);
                }
                QCOMPARE(*out.at(0, in.columns()), 0.F);
            }
        });
    }

    void aFrameGetsTheSameValuesInAnyRange()
    {
        const Foreground foreground = randomForeground(2501, 9);
        const Matrix whole = animalProbabilities(foreground, 0, 2501);
        for (const auto& [begin, end] : {std::pair(0, 1), {3, 1500}, {1021, 1030}, {2498, 2501}})
            QVERIFY(animalProbabilities(foreground, begin, end) == Matrix(whole.middleRows(begin, end - begin)));
    }
};

REFRAIN_TEST(MaskTest)
#include "MaskTest.moc"
