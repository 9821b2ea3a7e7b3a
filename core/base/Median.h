#pragma once

#include <algorithm>
#include <vector>

namespace refrain {

/// The upper of the two middle values where their number is even, and 0 where there are none.
template <class Number>
Number medianOf(std::vector<Number> values)
{
    if (values.empty())
        return 0;
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::nth_element(values.begin(), middle, values.end());
    return *middle;
}

} // namespace refrain
