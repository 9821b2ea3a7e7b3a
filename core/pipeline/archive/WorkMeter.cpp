#include "core/pipeline/archive/WorkMeter.h"

#include "core/text/Text.h"

namespace refrain {

QString roughDuration(double seconds)
{
    const qint64 minutes = qRound64(seconds / 60);
    if (seconds < 90)
        return Tr::tr("%1 s").arg(std::ceil(seconds));
    return minutes < 90 ? Tr::tr("%1 min").arg(minutes) : Tr::tr("%1 h %2 min").arg(minutes / 60).arg(minutes % 60);
}

WorkMeter::WorkMeter(Context context, Index files, double bytes)
    : context_(std::move(context)), files_(files), bytes_(std::max(bytes, 1.0))
{
    clock_.start();
}

void WorkMeter::skip(Index files, double bytes)
{
    const std::scoped_lock lock(mutex_);
    doneFiles_ += files;
    skippedBytes_ += bytes;
}

void WorkMeter::advance(Index files, double bytes)
{
    constexpr double tellEveryS = 0.5;
    const std::scoped_lock lock(mutex_);
    doneFiles_ += files;
    workedBytes_ += bytes;
    const double nowS = static_cast<double>(clock_.elapsed()) / 1000, doneBytes = skippedBytes_ + workedBytes_;
    if (nowS >= toldAtS_ + tellEveryS && workedBytes_ > 0) {
        toldAtS_ = nowS;
        context_.onStep(Tr::tr("Labelled %1 of %2 recordings, about %3 left")
                            .arg(doneFiles_)
                            .arg(files_)
                            .arg(roughDuration(nowS * std::max(bytes_ - doneBytes, 0.0) / workedBytes_)));
    }
    context_.task.progress(doneBytes / bytes_);
}

} // namespace refrain
