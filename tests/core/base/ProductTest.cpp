#include "core/base/Product.h"
#include "core/learn/Pca.h"
#include "tests/support/Support.h"

using namespace refrain;
using namespace refrain::test;

class ProductTest : public QObject {
    Q_OBJECT

    static void compareWithPlainLoops(Index points, Index vectors, Index dims)
    {
        const Matrix a = randomMatrix(points, dims, 1), b = randomMatrix(vectors, dims, 2);
        const Matrix product = dotRows(a, b);
        std::vector<std::int32_t> nearest(points);
        PackedVectors(b).nearest(a, nearest.data());
        for (Index i = 0; i < points; ++i) {
            std::vector<double> distances(vectors);
            for (Index j = 0; j < vectors; ++j) {
                double dot = 0;
                for (Index k = 0; k < dims; ++k) {
                    dot += a(i, k) * b(j, k);
                    distances[j] += std::pow(a(i, k) - b(j, k), 2);
                }
                QVERIFY(std::abs(product(i, j) - dot) < 1e-4);
                QVERIFY(std::abs(squaredDistance(a.row(i), b.row(j)) - distances[j]) < 1e-3);
            }
            QVERIFY(distances.at(nearest[i]) < *std::min_element(distances.begin(), distances.end()) + 1e-4);
        }
    }

private Q_SLOTS:
    void productsAndNearestMatchPlainLoops()
    {
        onEveryInstructionSet([] {
            compareWithPlainLoops(1, 1, 1);
            compareWithPlainLoops(7, 33, 3);
            compareWithPlainLoops(200, 100, 65);
        });
    }

    void pcaFindsThePlantedAxis()
    {
        Matrix points = randomMatrix(2000, 3, 3);
        for (Index i = 0; i < points.rows(); ++i) {
            const float along = 10 * points(i, 0);
            points.setRow(i, std::array{5 + 0.6F * along, 0.8F * along, 0.1F * points(i, 2)});
        }
        const Pca pca = Pca::fit(points, 3, 0.99);
        QCOMPARE(pca.components.rows(), 1);
        QVERIFY(std::abs(std::abs(pca.components(0, 1)) - 0.8) < 1e-3);
        QVERIFY(std::abs(pca.variances[0] - 100) < 10);
        QVERIFY(std::abs(std::abs(pca.project(points)(0, 0)) - std::abs(points(0, 1) - pca.mean[1]) / 0.8) < 0.01);
    }
};

REFRAIN_TEST(ProductTest)
#include "ProductTest.moc"
