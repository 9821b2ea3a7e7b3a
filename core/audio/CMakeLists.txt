refrain_library(refrain_audio .)
target_link_libraries(refrain_audio PUBLIC refrain_text
    PRIVATE PkgConfig::SndFile PkgConfig::VorbisFile PkgConfig::Mpg123 PkgConfig::Soxr)
# Ffmpeg.h says why these libraries are not linked.
target_include_directories(refrain_audio SYSTEM PRIVATE ${Ffmpeg_INCLUDE_DIRS})
refrain_glue_code(refrain_audio refrain_text)
refrain_hot_sources(AudioFile.cpp FfmpegDecoder.cpp Gaps.cpp Signal.cpp SoundChannel.cpp)
