#include "core/project/Calibration.h"

#include "core/text/Text.h"

namespace refrain {
namespace {

constexpr auto fullScaleField = "full_scale_db", referenceField = "reference_upa";

bool isPossible(const Calibration& calibration)
{
    return calibration.fullScaleDb > 0 && calibration.fullScaleDb <= Calibration::mostDb &&
           (calibration.referenceUpa == Calibration::inWater || calibration.referenceUpa == Calibration::inAir);
}

} // namespace

void Calibration::validate() const
{
    if (!isPossible(*this))
        fail(Tr::tr("Full scale must be above 0 and at most %1 dB, re 1 or 20 µPa. A sensitivity of −176 dB is a full "
                    "scale of 176 dB.")
                 .arg(Calibration::mostDb));
}

std::optional<Calibration> calibrationOf(const Recording& recording)
{
    const Calibration stored{recording.fields[fullScaleField].toDouble(), recording.fields[referenceField].toInt()};
    return isPossible(stored) ? std::optional(stored) : std::nullopt;
}

QString levelUnit(const std::optional<Calibration>& calibration)
{
    return calibration ? QString("dB re %1 µPa").arg(calibration->referenceUpa) : "dBFS";
}

void setCalibration(Project& project, const QList<Id>& recordings, const std::optional<Calibration>& calibration)
{
    if (calibration)
        calibration->validate();
    project.edit([&] {
        for (Recording recording : project.state().recordings) { // put() replaces each where it is.
            if (!recordings.contains(recording.id))
                continue;
            const QJsonValue none(QJsonValue::Undefined);
            recording.fields.insert(fullScaleField, calibration ? calibration->fullScaleDb : none);
            recording.fields.insert(referenceField, calibration ? calibration->referenceUpa : none);
            project.put(recording);
        }
    });
}

} // namespace refrain
