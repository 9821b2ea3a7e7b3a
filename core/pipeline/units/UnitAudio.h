#pragma once

#include "core/base/Samples.h"
#include "core/pipeline/model/Analysis.h"

#include <deque>

namespace refrain {

/// A project's sound, for looking at many short stretches of it. Nothing is read until it is asked for, which may
/// be slow, and only a few files stay open. Safe on any thread.
class UnitAudio {
public:
    /// `analysis` may be null.
    UnitAudio(const ProjectState& project, const Analysis* analysis);

    /// The band and time scale of the analysis, or without one those that an analysis would choose.
    const UnitSettings& settings() const;
    /// The project's channel, at `sampleRate` or with 0 at the recording's own.
    Samples samples(Id recording, int sampleRate) const;
    /// An Error for one that is not in the project, as when units were chosen before it was removed.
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
    mutable std::deque<std::tuple<Id, int, Samples>> open_;
};

} // namespace refrain
