refrain_library(refrain_audio .)
target_link_libraries(refrain_audio PUBLIC refrain_text
    PRIVATE PkgConfig::SndFile PkgConfig::VorbisFile PkgConfig::Mpg123 PkgConfig::Soxr)
refrain_glue_code(refrain_audio refrain_text)
refrain_hot_sources(AudioFile.cpp Signal.cpp)
