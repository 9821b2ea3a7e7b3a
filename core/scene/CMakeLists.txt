add_library(refrain_scene STATIC
    Activity.cpp
    ChartData.cpp
    FigureSettings.cpp
    GalleryPage.cpp
    ChoiceCharts.cpp
    Comparison.cpp
    MatrixData.cpp
    MotifScene.cpp
    SoundGroup.cpp
    Methods.cpp
    OpeningRange.cpp
    PitchLane.cpp
    PreprocessingScene.cpp
    Scene.cpp
    SongCharts.cpp
        SpeciesCharts.cpp
    Swatches.cpp
    TimeText.cpp
    TopicCharts.cpp
    UnitCollection.cpp
    UnitMap.cpp
    ViewSettings.cpp
)
target_link_libraries(refrain_scene PUBLIC refrain_pipeline refrain_pictures refrain_species_pipeline)
refrain_glue_code(refrain_scene refrain_text)

# The loops over pixels, fully optimised.
add_library(refrain_pictures STATIC
    Look.cpp
    NoiseTrack.cpp
    RecorderRun.cpp
    Reduce.cpp
    Spectrogram.cpp
    SpectrogramTiles.cpp
    Thumbnail.cpp
    Waveform.cpp
)
target_link_libraries(refrain_pictures PUBLIC refrain_pipeline)
