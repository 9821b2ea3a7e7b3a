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
    if (swatch.grey) {
        const int grey = greys[swatch.index % greys.size()];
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

QRgb levelColour(double level)
{
    // Evenly spaced samples of Smith and van der Walt's "magma".
    static constexpr std::array<QRgb, 9> stops = {0x000004, 0x1c1044, 0x4f127b, 0x812581, 0xb5367a,
                                                  0xe55064, 0xfb8761, 0xfec287, 0xfcfdbf};
    const double place = std::clamp(level, 0.0, 1.0) * (stops.size() - 1);
    const auto below = std::min(static_cast<std::size_t>(place), stops.size() - 2);
    const auto blend = [&](int (*channel)(QRgb)) {
        return qRound(std::lerp(channel(stops[below]), channel(stops[below + 1]), place - static_cast<double>(below)));
    };
    return qRgb(blend(qRed), blend(qGreen), blend(qBlue));
}

} // namespace refrain
