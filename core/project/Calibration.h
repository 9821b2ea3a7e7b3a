#pragma once

#include "core/project/Project.h"

namespace refrain {

/// The sound pressure that a recording's samples stand for. It is kept among the recording's fields.
struct Calibration {
    static constexpr int inWater = 1, inAir = 20;
    static constexpr double mostDb = 300;
    static constexpr double crestOfSineDb = 3.0103;

    double fullScaleDb = 0;     ///< The level of the pressure that gives the largest sample.
    int referenceUpa = inWater; ///< In micropascals.

    /// Returns what to add to a level in dBFS, which is relative to the RMS of a full-scale sine.
    double offsetDb() const { return fullScaleDb - crestOfSineDb; }
    /// Refuses an impossible one.
    void validate() const;
    bool operator==(const Calibration&) const = default;
};

std::optional<Calibration> calibrationOf(const Recording& recording);
/// Returns "dB re 1 µPa" or "dB re 20 µPa", or without a calibration "dBFS".
QString levelUnit(const std::optional<Calibration>& calibration);
/// Sets or removes the calibration of these recordings. An impossible one is an Error.
void setCalibration(Project& project, const QList<Id>& recordings, const std::optional<Calibration>& calibration);

} // namespace refrain
