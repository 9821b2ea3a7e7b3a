#pragma once

#include "core/base/Samples.h"
#include "core/pipeline/model/Analysis.h"

#include <deque>

namespace refrain {

/// A project's sound, for looking at many short stretches of it. Nothing is read until it is asked for, which may
/// be slow, and only a few files stay open. Safe on any thread.
class UnitAudio {
public:
    /// Without an `analysis`, it uses the project's settings.
    UnitAudio(const ProjectState& project, const Analysis* analysis);

    /// Returns the band and time scale of the analysis, or without one those that an analysis would choose.
    const UnitSettings& settings() const;
    /// Returns a label's channel, or without one the analysed channel, at `sampleRate` or with 0 at the recording's
    /// own.
    Samples samples(Id recording, int sampleRate, std::optional<int> labelChannel = {}) const;
    /// Finds a recording. One that has left the project, perhaps after its units were chosen, is an Error.
    const Recording& recording(Id id) const;
    std::uint64_t seed() const { return parameters_[keys::seed]; }
    /// Whether both give the same sound and settings.
    bool isSameAs(const UnitAudio& other) const;

private:
    ProjectState project_;
    Parameters parameters_;
    bool fitted_;
    mutable std::mutex settingsMutex_;
    mutable std::optional<UnitSettings> settings_;
    mutable std::mutex filesMutex_;
    mutable std::deque<std::tuple<Id, int, int, Samples>> open_;
};

} // namespace refrain
