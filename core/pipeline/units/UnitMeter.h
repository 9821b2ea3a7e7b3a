#pragma once

#include "core/measure/BoxMeasures.h"
#include "core/measure/PitchTracker.h"
#include "core/pipeline/units/UnitAudio.h"
#include "core/tables/Table.h"

namespace refrain {

struct UnitMeasures {
    SoundBox box; ///< The box that was measured.
    std::optional<BoxMeasures> spectrum;
    std::optional<ContourMeasures> pitch;

    static QStringList headings();
    /// Returns the cells under headings(). A cell is empty where there is nothing to measure.
    Cells cells() const;
};

/// Measures labels at their recording's own sample rate, with the window and step of the analysis. A label without
/// a band gets the analysis's. Making one may read audio. Safe on any thread.
class UnitMeter {
public:
    explicit UnitMeter(const UnitAudio& audio) : audio_(audio), view_(audio.settings().foreground) {}

    UnitMeasures measure(Id recording, const Label& label, const Task& task = {}) const;
    Contour contour(Id recording, const Label& label) const;

private:
    SoundBox boxOf(const Label& label) const;
    ForegroundSettings viewOf(Id recording) const;

    const UnitAudio& audio_;
    ForegroundSettings view_;
    mutable std::mutex mutex_;
    mutable std::map<int, PitchTracker> trackersByRate_;
};

} // namespace refrain
