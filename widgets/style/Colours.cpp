#include "widgets/style/Colours.h"

#include <QPixmap>

#include <array>

namespace refrain {

QColor colourOf(Swatch swatch)
{
    // The colour-blind-safe sets of Okabe and Ito and of Paul Tol, then the same again lighter and darker.
    static constexpr std::array<QRgb, 13> hues = {0x0072b2, 0xe69f00, 0x009e73, 0xcc79a7, 0x56b4e9, 0xd55e00, 0xf0e442,
                                                  0x332288, 0x882255, 0x999933, 0x44aa99, 0xaa4499, 0x117733};
    static constexpr std::array<int, 6> greys = {0xd9, 0xb8, 0xea, 0xa0, 0xc8, 0x8c};
    if (swatch.grey || swatch.printedGrey >= 0) {
        const int grey = swatch.printedGrey >= 0 ? swatch.printedGrey : greys[swatch.index % greys.size()];
        return {grey, grey, grey};
    }
    const QColor hue(hues[swatch.index % hues.size()]);
    const auto round = swatch.index / hues.size() % 3;
    if (round == 1)
        return {(hue.red() + 255) / 2, (hue.green() + 255) / 2, (hue.blue() + 255) / 2};
    return round == 2 ? hue.darker(170) : hue;
}

QIcon swatchIcon(Swatch swatch)
{
    QPixmap square(12, 12);
    square.fill(colourOf(swatch));
    QIcon icon(square);
    icon.addPixmap(square, QIcon::Selected); // Selection would otherwise tint it.
    return icon;
}

QRgb levelColour(double level, ColourMap map)
{
    // Evenly spaced samples of magma and viridis (Smith and van der Walt) and cividis (Nuñez, Anderton and Renslow).
    static constexpr std::array<std::array<QRgb, 9>, 5> maps = {{
        {0x000004, 0x1d1147, 0x51127c, 0x832681, 0xb73779, 0xe75263, 0xfc8961, 0xfec488, 0xfcfdbf},
        {0x440154, 0x472d7b, 0x3b528b, 0x2c728e, 0x21918c, 0x28ae80, 0x5ec962, 0xaddc30, 0xfde725},
        {0x00224e, 0x1a386f, 0x434e6c, 0x61656f, 0x7d7c78, 0x9b9476, 0xbcae6c, 0xdec958, 0xfee838},
        {0xffffff, 0xdbdbdb, 0xb9b9b9, 0x979797, 0x777777, 0x585858, 0x3b3b3b, 0x212121, 0x000000},
        {0x000000, 0x212121, 0x3b3b3b, 0x585858, 0x777777, 0x979797, 0xb9b9b9, 0xdbdbdb, 0xffffff},
    }};
    const std::array<QRgb, 9>& stops = maps[static_cast<int>(map)];
    const double place = std::clamp(level, 0.0, 1.0) * static_cast<double>(stops.size() - 1);
    const auto below = std::min(static_cast<std::size_t>(place), stops.size() - 2);
    const auto blend = [&](int (*channel)(QRgb)) {
        return qRound(std::lerp(channel(stops[below]), channel(stops[below + 1]), place - static_cast<double>(below)));
    };
    return qRgb(blend(qRed), blend(qGreen), blend(qBlue));
}

} // namespace refrain
