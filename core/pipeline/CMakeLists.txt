add_library(refrain_pipeline STATIC
    Analysis.cpp
    AnalysisStore.cpp
    Apply.cpp
    Cache.cpp
    Consensus.cpp
    Corpus.cpp
    Demo.cpp
    ExampleSearch.cpp
    FeatureStage.cpp
    FitSettings.cpp
    Frames.cpp
    Import.cpp
    LabelExport.cpp
    LabelImport.cpp
    ModelChoice.cpp
    MotifMining.cpp
    ProfileFeatures.cpp
    ProfileStage.cpp
    ProfileTables.cpp
    Relink.cpp
    ResultTables.cpp
    Review.cpp
    SongComparison.cpp
    SongLanes.cpp
    SongSettings.cpp
    SongSource.cpp
    SongStructure.cpp
    SongTables.cpp
    TopicClasses.cpp
    TopicRuns.cpp
    TopicSummary.cpp
    TypeMeasures.cpp
    UnitAudio.cpp
    UnitMeter.cpp
    UnitStage.cpp
)
target_link_libraries(refrain_pipeline
    PUBLIC refrain_audio refrain_features refrain_labels refrain_measure refrain_motifs refrain_project refrain_song refrain_topics refrain_units
    PRIVATE refrain_demo PkgConfig::XxHash)
refrain_glue_code(refrain_pipeline refrain_text)
add_subdirectory(network)
