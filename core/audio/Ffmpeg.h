#pragma once
// FFmpeg's libraries bring in over a hundred others. Linking them would double the time that every command takes to
// start, so they are loaded when the first file needs them. Private to core/audio.

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
}

#include <QLibrary>

namespace refrain {

/// The functions of FFmpeg that Refrain calls, from the versions whose headers it was built with.
class Ffmpeg {
    static QFunctionPointer find(const char* name);

public:
    /// Returns the functions. If the libraries are not installed, that is an Error.
    static const Ffmpeg& get();

// NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is the name of a member.
#define REFRAIN_FFMPEG_FUNCTION(name) decltype(&::name) name = reinterpret_cast<decltype(&::name)>(find(#name))
    REFRAIN_FFMPEG_FUNCTION(av_find_best_stream);
    REFRAIN_FFMPEG_FUNCTION(av_frame_alloc);
    REFRAIN_FFMPEG_FUNCTION(av_frame_free);
    REFRAIN_FFMPEG_FUNCTION(av_free);
    REFRAIN_FFMPEG_FUNCTION(av_dict_free);
    REFRAIN_FFMPEG_FUNCTION(av_dict_get);
    REFRAIN_FFMPEG_FUNCTION(av_dict_set);
    REFRAIN_FFMPEG_FUNCTION(av_get_packed_sample_fmt);
    REFRAIN_FFMPEG_FUNCTION(av_log_set_level);
    REFRAIN_FFMPEG_FUNCTION(av_malloc);
    REFRAIN_FFMPEG_FUNCTION(av_packet_alloc);
    REFRAIN_FFMPEG_FUNCTION(av_packet_free);
    REFRAIN_FFMPEG_FUNCTION(av_packet_unref);
    REFRAIN_FFMPEG_FUNCTION(av_read_frame);
    REFRAIN_FFMPEG_FUNCTION(av_seek_frame);
    REFRAIN_FFMPEG_FUNCTION(avcodec_alloc_context3);
    REFRAIN_FFMPEG_FUNCTION(avcodec_descriptor_get);
    REFRAIN_FFMPEG_FUNCTION(avcodec_free_context);
    REFRAIN_FFMPEG_FUNCTION(avcodec_open2);
    REFRAIN_FFMPEG_FUNCTION(avcodec_parameters_to_context);
    REFRAIN_FFMPEG_FUNCTION(avcodec_receive_frame);
    REFRAIN_FFMPEG_FUNCTION(avcodec_send_packet);
    REFRAIN_FFMPEG_FUNCTION(avformat_alloc_context);
    REFRAIN_FFMPEG_FUNCTION(avformat_close_input);
    REFRAIN_FFMPEG_FUNCTION(avformat_find_stream_info);
    REFRAIN_FFMPEG_FUNCTION(avformat_open_input);
    REFRAIN_FFMPEG_FUNCTION(avio_alloc_context);
    REFRAIN_FFMPEG_FUNCTION(avio_context_free);
#undef REFRAIN_FFMPEG_FUNCTION
};

} // namespace refrain
