#include "core/learn/ClassScores.h"

namespace refrain {

ClassScores::ClassScores(const Matrix& confusion) : classes(confusion.rows())
{
    double all = 0, right = 0, tested = 0;
    for (Index c = 0; c < confusion.rows(); ++c) {
        double items = 0, named = 0;
        for (Index other = 0; other < confusion.rows(); ++other) {
            items += confusion(c, other);
            named += confusion(other, c);
        }
        if (items == 0)
            continue;
        const double hits = confusion(c, c);
        classes[c] = {static_cast<Index>(items), hits / std::max(named, 1.0), hits / items, 2 * hits / (items + named)};
        all += items;
        right += hits;
        macroF1 += classes[c].f1;
        ++tested;
    }
    accuracy = right / std::max(all, 1.0);
    macroF1 /= std::max(tested, 1.0);
}

} // namespace refrain
