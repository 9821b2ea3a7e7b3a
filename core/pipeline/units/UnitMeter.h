#pragma once

#include "core/measure/BoxMeasures.h"
#include "core/measure/Levels.h"
#include "core/measure/PitchTracker.h"
#include "core/pipeline/units/UnitAudio.h"
#include "core/project/Calibration.h"
#include "core/tables/Table.h"

namespace refrain {

/// The description of one measurement.
struct MeasureColumn {
    const char* name; ///< Its heading in a file.
    QString title;    ///< Its heading in the window.
    int decimals = 0;
};

/// Returns all measurements, in the order of their columns.
const std::vector<MeasureColumn>& measureColumns();

struct UnitMeasures {
    SoundBox box; ///< The box that was measured.
    std::optional<BoxMeasures> spectrum;
    std::optional<ContourMeasures> pitch;
    std::optional<double> noiseDb; ///< The background's level in the box's band, in dBFS.
    std::optional<Calibration> calibration;

    /// Converts a level in dBFS to the recording's own unit.
    double calibrated(double dbfs) const { return dbfs + (calibration ? calibration->offsetDb() : 0); }
    /// Returns the ratio of the box's power, less the background's, to the background's. It is empty if none is left.
    std::optional<double> snrDb() const;
    /// Returns the value of each of measureColumns(), or NaN where there is nothing to measure.
    std::vector<double> values() const;
    static QStringList headings();
    /// Returns the cells under headings(). A cell is empty where there is nothing to measure.
    Cells cells() const;
};

/// The mean spectra of a box and of the background around it, in the recording's unit of level, from 0 Hz up.
struct BoxSpectra {
    double binHz = 0;
    double windowS = 0;
    std::vector<float> soundDb;
    std::vector<float> noiseDb; ///< Empty if there is no sound around the box.
};

/// Measures labels at their recording's own sample rate, with the window and step of their voice. A label without
/// a band gets the analysis's, and for one outside that band the window is scaled to suit it. Making one may read
/// audio. Safe on any thread.
class UnitMeter {
public:
    explicit UnitMeter(const UnitAudio& audio) : audio_(audio), view_(audio.settings().foreground) {}

    UnitMeasures measure(Id recording, const Label& label, const Task& task = {}) const;
    Contour contour(Id recording, const Label& label) const;
    BoxSpectra spectra(Id recording, const Label& label) const;

private:
    SoundBox boxOf(const Label& label) const;
    ForegroundSettings viewOf(Id recording, const SoundBox& box) const;

    const UnitAudio& audio_;
    ForegroundSettings view_;
    mutable std::mutex mutex_;
    mutable std::map<std::pair<int, double>, PitchTracker> trackers_; ///< By sample rate and window.
};

} // namespace refrain
