#include "app/gui/shell/Thumbnails.h"

#include "app/gui/shell/Workspace.h"
#include "core/pipeline/common/TryEach.h"
#include "core/pipeline/units/UnitAudio.h"
#include "core/scene/data/ViewSettings.h"
#include "widgets/units/TilePainter.h"

namespace refrain {
namespace {

QString pictureKey(const Tile& tile)
{
    const TileBand band = tile.band.value_or(TileBand());
    return QString::asprintf("%lld %.5f %.5f %.5f %d %g %g %d", tile.recording, tile.stretch.fromS, tile.stretch.toS,
                             tile.leastSpanS, tile.channel.value_or(0), band.lowHz, band.highHz, tile.detail);
}

} // namespace

Thumbnails::Thumbnails(Workspace& workspace, QObject* parent)
    : QObject(parent), workspace_(workspace), jobKey_(QString("thumbnails %1").arg(reinterpret_cast<quintptr>(this))),
      pictures_(2000)
{
    due_.setSingleShot(true);
    connect(&due_, &QTimer::timeout, this, &Thumbnails::startNext);
    for (const auto signal : {&Workspace::recordingsChanged, &Workspace::settingsChanged, &Workspace::analysisChanged})
        connect(&workspace, signal, this, [this] { audioChecked_ = false; });
}

const std::shared_ptr<const UnitAudio>& Thumbnails::audio()
{
    if (std::exchange(audioChecked_, true))
        return audio_;
    auto now = std::make_shared<const UnitAudio>(workspace_.state(), workspace_.analysis().get());
    const bool newSound = !audio_ || !now->isSameAs(*audio_);
    const ColourMap colours = ViewSettings::of(workspace_.state()).shading().map;
    if (newSound)
        audio_ = std::move(now);
    if (std::exchange(colours_, colours) != colours || newSound) {
        workspace_.jobs().cancel(jobKey_);
        pictures_.clear();
        wanted_.clear();
    }
    return audio_;
}

QImage Thumbnails::picture(const Tile& tile)
{
    constexpr std::size_t mostWanted = 400; // The others have been scrolled past.
    audio();
    if (const QImage* known = pictures_.object(pictureKey(tile)))
        return *known;
    if (wanted_.size() == mostWanted)
        wanted_.erase(wanted_.begin());
    wanted_.push_back(tile);
    due_.start(0);
    return {};
}

void Thumbnails::startNext()
{
    constexpr std::size_t batchSize = 24;
    const std::shared_ptr<const UnitAudio> sound = audio();
    if (workspace_.jobs().isRunning(jobKey_))
        return;
    std::vector<Tile> batch;
    for (QStringList keys; !wanted_.empty() && batch.size() < batchSize; wanted_.pop_back()) {
        const QString key = pictureKey(wanted_.back());
        if (!pictures_.contains(key) && !keys.contains(key) && workspace_.state().recording(wanted_.back().recording)) {
            keys << key;
            batch.push_back(wanted_.back());
        }
    }
    if (batch.empty())
        return;
    workspace_.jobs().run(
        {jobKey_},
        [sound, batch, colours = colours_](const Job& job) {
            // A recording that cannot be read leaves its tiles blank. The timeline and the map say why.
            std::vector<QImage> images(batch.size());
            const auto draw = [&](Index i) {
                images[i] = colouredThumbnail(thumbnail(*sound, batch[i]), colours);
                setPictureBand(images[i], bandOfTile(*sound, batch[i]));
            };
            tryEach(1, job.context.task, [&](Index) { sound->settings(); }); // Once, and not by every thread.
            tryEach(std::ssize(batch), job.context.task, draw);
            return images;
        },
        [this, batch](const std::vector<QImage>& images) {
            for (std::size_t i = 0; i < batch.size(); ++i)
                pictures_.insert(pictureKey(batch[i]), new QImage(images[i]),
                                 qsizetype(batch[i].detail) * batch[i].detail);
            Q_EMIT ready();
            startNext();
        });
}

} // namespace refrain
