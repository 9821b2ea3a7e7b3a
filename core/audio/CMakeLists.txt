add_library(refrain_audio STATIC
    AudioFile.cpp AudioFolder.cpp BurstDecoder.cpp Mp3Decoder.cpp Mp3Frames.cpp OpenSamples.cpp Playback.cpp ResampledAudio.cpp Signal.cpp
    SndFileDecoder.cpp StartTime.cpp TriggeredDecoder.cpp VorbisDecoder.cpp WavChunks.cpp WavWriter.cpp
)
target_link_libraries(refrain_audio PUBLIC refrain_text
    PRIVATE PkgConfig::SndFile PkgConfig::VorbisFile PkgConfig::Mpg123 PkgConfig::Soxr)
refrain_glue_code(refrain_audio refrain_text)
# The loops over samples. GCC 12 crashes on a precompiled header from another optimisation level.
if(NOT MSVC)
    set_source_files_properties(AudioFile.cpp Signal.cpp
        PROPERTIES SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
endif()
