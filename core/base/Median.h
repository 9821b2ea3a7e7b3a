#pragma once

#include <algorithm>
#include <vector>

namespace refrain {

/// Returns the median, which is the upper middle value of an even count, or 0 if there are no values.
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
