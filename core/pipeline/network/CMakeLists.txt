add_library(refrain_network STATIC
    Checkpoints.cpp
    NetProcess.cpp
    NetProgram.cpp
    NetworkEmbedder.cpp
    NetworkModel.cpp
    NetworkTraining.cpp
    SoftLabels.cpp
    TrackClips.cpp
    TripletLoader.cpp
)
target_link_libraries(refrain_network PUBLIC refrain_pipeline refrain_triplets)
refrain_glue_code(refrain_network refrain_text)
