#include "core/pipeline/units/UnitAudio.h"

#include "core/audio/OpenSamples.h"
#include "core/pipeline/model/FitSettings.h"
#include "core/pipeline/model/SongSettings.h"
#include "core/pipeline/units/VoiceOf.h"
#include "core/project/Calibration.h"
#include "core/text/Text.h"

namespace refrain {

UnitAudio::UnitAudio(const ProjectState& project, const Analysis* analysis)
    : project_{.recordings = project.recordings}, parameters_(analysis ? analysis->fitted : project.parameters()),
      fitted_(analysis != nullptr)
{
    if (!analysis || !analysis->units)
        return;
    found_ = analysis->recordingUnits;
    for (int voice = 0; voice < analysis->units->voiceCount(); ++voice) {
        voices_.push_back(analysis->units->voice(voice).settings);
        spaces_.push_back(analysis->units->voice(voice).space);
    }
}

int UnitAudio::voiceOf(Id recording, const Box& label) const
{
    const auto found = found_.find(recording);
    return refrain::voiceOf(label, found == found_.end() ? nullptr : found->second.get(), voices_);
}

const UnitSpace* UnitAudio::space(int voice) const
{
    return spaces_.empty() || spaces_[voice].scales.empty() ? nullptr : &spaces_[voice];
}

const UnitSettings& UnitAudio::settings(int voice) const
{
    if (!voices_.empty())
        return voices_[voice];
    // The lock is not held over parallel work, in which this thread may take up another call of this function.
    if (const std::scoped_lock lock(settingsMutex_); settings_)
        return *settings_;
    Parameters fitted = parameters_;
    if (QStringList notes; !fitted_) {
        fitted.validate();
        fitToRecordings(fitted, project_.recordings, notes);
    }
    const std::scoped_lock lock(settingsMutex_);
    return settings_ ? *settings_ : settings_.emplace(unitSettings(fitted));
}

const Recording& UnitAudio::recording(Id id) const
{
    const Recording* found = project_.recording(id);
    if (!found)
        fail(Tr::tr("These labels belong to a recording or a set that is no longer in the project."));
    return *found;
}

Samples UnitAudio::samples(Id recording, int sampleRate, std::optional<int> labelChannel) const
{
    constexpr std::size_t mostOpenFiles = 12;
    const int channel = this->recording(recording).channelOf(labelChannel, parameters_[keys::channel]);
    const std::scoped_lock lock(filesMutex_);
    for (const auto& [id, rate, ownChannel, known] : open_)
        if (id == recording && rate == sampleRate && ownChannel == channel)
            return known;
    if (open_.size() == mostOpenFiles)
        open_.pop_front();
    open_.emplace_back(recording, sampleRate, channel,
                       streamSamples(this->recording(recording).sound(), channel, sampleRate));
    return std::get<Samples>(open_.back());
}

bool UnitAudio::isSameAs(const UnitAudio& other) const
{
    const auto sameFile = [](const Recording& a, const Recording& b) {
        return a.id == b.id && a.path == b.path && a.info == b.info && calibrationOf(a) == calibrationOf(b);
    };
    return std::ranges::equal(project_.recordings, other.project_.recordings, sameFile) && seed() == other.seed() &&
           std::ranges::equal(spaces_, other.spaces_, {}, &UnitSpace::scales, &UnitSpace::scales) &&
           parameters_.cacheKey(Stage::Features) == other.parameters_.cacheKey(Stage::Features);
}

} // namespace refrain
