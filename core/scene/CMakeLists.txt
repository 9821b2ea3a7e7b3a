refrain_library(refrain_scene data spectrogram timeline gallery charts figure)
target_link_libraries(refrain_scene PUBLIC refrain_pipeline refrain_species_pipeline)
refrain_glue_code(refrain_scene refrain_text)
refrain_hot_sources(data/LabelIndex.cpp data/Look.cpp data/Reduce.cpp gallery/Thumbnail.cpp
    spectrogram/NoiseTrack.cpp spectrogram/Spectrogram.cpp spectrogram/SpectrogramTiles.cpp spectrogram/Waveform.cpp)
