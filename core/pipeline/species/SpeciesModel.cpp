#include "core/pipeline/species/SpeciesModel.h"

#include "core/base/Checksum.h"
#include "core/base/Serialise.h"
#include "core/text/Text.h"

#include <QFile>

namespace refrain {
namespace {

constexpr QByteArrayView modelSignature = "Refrain species model ";
constexpr int modelFormat = 1;

void requireSignature(const QByteArray& bytes, const QString& name)
{
    if (!bytes.startsWith(modelSignature))
        failOn(name, Tr::tr("is not a species model. `refrain-cli species train` and the Species panel make one."));
}

} // namespace

QByteArray SpeciesModel::toFile() const
{
    return modelSignature.toByteArray() + QByteArray::number(modelFormat) + '\n' +
           QByteArray::fromStdString(withChecksum(toBytes(*this)));
}

SpeciesModel SpeciesModel::fromFile(const QByteArray& bytes, const QString& name)
{
    requireSignature(bytes, name);
    const qsizetype sealedAt = bytes.indexOf('\n') + 1;
    const int format = bytes.first(sealedAt).mid(modelSignature.size()).trimmed().toInt();
    if (format > modelFormat)
        failOn(name, Tr::tr("was made by a later release of Refrain. Update Refrain to use it."));
    if (const auto content = verifiedContents({bytes.begin() + sealedAt, bytes.end()});
        content && format == modelFormat) {
        SpeciesModel model = fromBytes<SpeciesModel>(*content);
        if (model.band.isPossible() && model.embedding.isConsistent() &&
            model.thresholds.size() == model.species.size() &&
            model.classifier.fits(model.embedding.featureCount(), std::ssize(model.species)))
            return model;
    }
    failOn(name, Tr::tr("is damaged or cut off. Copy it again, or train it again."));
}

SpeciesModel loadSpeciesModel(const QString& path)
{
    QFile file;
    openForReading(file, path);
    requireSignature(file.peek(modelSignature.size()), path); // Before reading what may be hours of audio.
    return SpeciesModel::fromFile(file.readAll(), path);
}

} // namespace refrain
