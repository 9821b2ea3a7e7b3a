add_library(refrain_pipeline STATIC
    Analysis.cpp
    AnalysisCheck.cpp
    AnalysisStore.cpp
    Apply.cpp
    Cache.cpp
    Consensus.cpp
    Corpus.cpp
    Demo.cpp
    ExampleSearch.cpp
    FeatureStage.cpp
    FileNames.cpp
    FitSettings.cpp
    Frames.cpp
    Import.cpp
    LabelExport.cpp
    LabelImport.cpp
    LabelSetNamed.cpp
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
    TrainingSample.cpp
    TypeMeasures.cpp
    UnitAudio.cpp
    UnitMeter.cpp
    UnitStage.cpp
    archive/ArchiveResults.cpp
    archive/ArchiveRun.cpp
    archive/Journal.cpp
    archive/MovedArchive.cpp
    archive/RecordingsTable.cpp
    archive/ResultsFolder.cpp
    archive/Slurm.cpp
    archive/Staging.cpp
    archive/TableStream.cpp
    archive/UnitsLabeller.cpp
    archive/WorkMeter.cpp
)
target_link_libraries(refrain_pipeline
    PUBLIC refrain_audio refrain_features refrain_labels refrain_measure refrain_motifs refrain_project refrain_song refrain_topics refrain_units
    PRIVATE refrain_demo)
refrain_glue_code(refrain_pipeline refrain_text)
# These make and drop large buffers, for which -O1 leaves an empty loop over every value.
set_source_files_properties(Apply.cpp Frames.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)
add_subdirectory(network)
add_subdirectory(species)
