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

    /// Returns the band and time scale of a voice, or without an analysis those that one would choose.
    const UnitSettings& settings(int voice = 0) const;
    /// Returns the number of voices, which is 1 without an analysis.
    int voiceCount() const { return std::max(static_cast<int>(voices_.size()), 1); }
    /// Returns the voice that found a label's sound, or else the one that suits it best.
    int voiceOf(Id recording, const Box& label) const;
    /// Returns the space in which a voice's types were made, or null if there is none.
    const UnitSpace* space(int voice) const;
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
    std::vector<UnitSettings> voices_; ///< Empty without a unit model, like the next two.
    std::vector<UnitSpace> spaces_;
    std::map<Id, std::shared_ptr<const RecordingUnits>> found_;
    mutable std::mutex settingsMutex_;
    mutable std::optional<UnitSettings> settings_;
    mutable std::mutex filesMutex_;
    mutable std::deque<std::tuple<Id, int, int, Samples>> open_;
};

} // namespace refrain
