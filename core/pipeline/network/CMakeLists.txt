add_library(refrain_network STATIC
    Checkpoints.cpp
    NetProcess.cpp
    NetProgram.cpp
    NetworkEmbedder.cpp
    NetworkModel.cpp
    NetworkTraining.cpp
    Seal.cpp
    SoftLabels.cpp
    TrackClips.cpp
    TripletLoader.cpp
)
target_link_libraries(refrain_network PUBLIC refrain_pipeline refrain_triplets PRIVATE PkgConfig::XxHash)
refrain_glue_code(refrain_network refrain_text)
