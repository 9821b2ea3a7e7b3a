add_library(refrain_pipeline STATIC
    Analysis.cpp
    AnalysisStore.cpp
    Cache.cpp
    Corpus.cpp
    Demo.cpp
    FeatureStage.cpp
    FitSettings.cpp
    Import.cpp
    ResultTables.cpp
    TopicRuns.cpp
    TopicSummary.cpp
)
target_link_libraries(refrain_pipeline
    PUBLIC refrain_audio refrain_features refrain_labels refrain_project refrain_topics
    PRIVATE refrain_demo PkgConfig::XxHash)
refrain_glue_code(refrain_pipeline refrain_text)
