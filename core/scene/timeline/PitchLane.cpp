#include "core/scene/timeline/PitchLane.h"

#include "core/base/Parallel.h"
#include "core/pipeline/units/UnitMeter.h"
#include "core/text/Text.h"

namespace refrain {
namespace {

constexpr auto pitchLanePrefix = "pitch-";

LanePoints pitchIn(TimeRange range, Labels labels, Id recording, const UnitAudio& audio, const Task& task)
{
    std::erase_if(labels, [&](const Label& label) { return label.offsetS < range.fromS || label.onsetS > range.toS; });
    if (labels.size() > mostContoursInView)
        fail(Tr::tr("A figure can show the pitch of %1 units, and this stretch has %2. Choose a shorter one.")
                 .arg(mostContoursInView)
                 .arg(labels.size()));
    const UnitMeter meter(audio);
    std::vector<Contour> contours(labels.size());
    parallelFor(std::ssize(contours), task, [&](Index i) { contours[i] = meter.contour(recording, labels[i]); });
    return contourPoints(contours);
}

} // namespace

QString pitchLaneId(Id labelSet)
{
    return pitchLanePrefix + QString::number(labelSet);
}

bool isPitchLane(const Lane& lane)
{
    return lane.id.startsWith(pitchLanePrefix);
}

std::vector<Lane> pitchLanes(const SceneSource& source, const Scene& scene)
{
    const auto audio = std::make_shared<const UnitAudio>(source.project, source.analysis.get());
    std::vector<Lane> lanes;
    for (const Lane& units : scene.lanes) {
        if (!units.labels || units.otherRecording || source.project.labelSet(units.labelSet)->holdsStructure())
            continue;
        const auto labels = source.project.labels(units.labelSet, scene.recording);
        const auto render = [labels, audio, id = scene.recording](const Viewport& viewport, const Task& task,
                                                                  const PictureSink& sink) {
            sink(pitchIn(viewport.range, *labels, id, *audio, task));
        };
        lanes.push_back(
            {.id = pitchLaneId(units.labelSet), .name = Tr::tr("Pitch of %1").arg(units.title), .render = render});
    }
    return lanes;
}

LanePoints contourPoints(std::span<const Contour> contours)
{
    LanePoints points;
    const auto add = [&](double timeS, float hz) {
        points.timesS.push_back(timeS);
        points.values.push_back(hz);
    };
    for (const Contour& contour : contours) {
        for (Index frame = 0; frame < std::ssize(contour.hz); ++frame) {
            const double timeS = contour.grid.centre(static_cast<double>(frame));
            if (!contour.continuesAt(frame))
                add(timeS, 0);
            add(timeS, contour.hz[frame]);
        }
    }
    return points;
}

} // namespace refrain
