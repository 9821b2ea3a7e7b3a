add_library(refrain_species_pipeline STATIC
    Detections.cpp
    Embedding.cpp
    Learning.cpp
    SpeciesEvaluation.cpp
    SpeciesFolder.cpp
    SpeciesLabeller.cpp
    SpeciesMap.cpp
    SpeciesModel.cpp
    SpeciesPredictor.cpp
    SpeciesSearch.cpp
    SpeciesSettings.cpp
        SpeciesStore.cpp
    SpeciesTraining.cpp
    TrainingSet.cpp
)
target_link_libraries(refrain_species_pipeline PUBLIC refrain_network refrain_pipeline refrain_species)
refrain_glue_code(refrain_species_pipeline refrain_text)
