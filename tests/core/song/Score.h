#pragma once

#include "core/labels/Label.h"

namespace refrain::test {

/// Each letter is a unit of one second, half a second after the last. A dot adds a second to the pause, and spaces
/// are for the reader.
inline std::vector<Label> unitsOfScore(const QString& score)
{
    std::vector<Label> units;
    double nowS = 0;
    for (const QChar sign : score) {
        if (sign.isLetter())
            units.emplace_back(nowS, nowS + 1, sign);
        nowS += sign.isLetter() ? 1.5 : sign == '.' ? 1 : 0;
    }
    return units;
}

} // namespace refrain::test
