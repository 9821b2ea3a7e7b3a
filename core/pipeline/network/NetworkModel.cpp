#include "core/pipeline/network/NetworkModel.h"

#include "core/base/Checksum.h"
#include "core/base/Serialise.h"
#include "core/text/Text.h"

namespace refrain {

NetworkModel NetworkModel::of(const NetworkSettings& settings, const NetworkWeights& layers)
{
    return {settings, withChecksum(toBytes(layers))};
}

NetworkWeights NetworkModel::layers() const
{
    requireUsable(settings);
    const std::optional<std::string_view> bytes = verifiedContents(weights);
    NetworkWeights stored = bytes ? fromBytes<NetworkWeights>(*bytes) : NetworkWeights();
    if (!weightsFit(stored, settings))
        fail(Tr::tr("The network's weights are damaged. Train it again."));
    return stored;
}

void requireUsable(const NetworkSettings& settings)
{
    const auto requireWithin = [](const QString& name, int value, int least, int most) {
        if (value < least || value > most)
            fail(Tr::tr("%1 must be from %2 to %3, not %4.").arg(name).arg(least).arg(most).arg(value));
    };
    requireWithin(Tr::tr("The network's dimensions"), settings.dimensions, 2, 512);
    requireWithin(Tr::tr("The network's width"), settings.width, 2, publishedWidth);
    requireWithin(Tr::tr("The network's steps"), settings.steps, 0, 10'000'000);
    requireWithin(Tr::tr("The network's batch size"), settings.batch, 2, 256);
}

} // namespace refrain
