#include "core/audio/Ffmpeg.h"

#include "core/text/Text.h"

namespace refrain {

QFunctionPointer Ffmpeg::find(const char* name)
{
    for (const auto& [library, version] :
         {std::pair("avformat", LIBAVFORMAT_VERSION_MAJOR), std::pair("avcodec", LIBAVCODEC_VERSION_MAJOR),
          std::pair("avutil", LIBAVUTIL_VERSION_MAJOR)})
        if (const QFunctionPointer function = QLibrary::resolve(library, version, name))
            return function;
    fail(Tr::tr("needs FFmpeg's libraries, which are not installed (libavformat %1)").arg(LIBAVFORMAT_VERSION_MAJOR));
}

const Ffmpeg& Ffmpeg::get()
{
    static const Ffmpeg functions = [] {
        const Ffmpeg loaded;
        loaded.av_log_set_level(AV_LOG_QUIET);
        return loaded;
    }();
    return functions;
}

} // namespace refrain
