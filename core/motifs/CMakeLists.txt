add_library(refrain_motifs STATIC MatrixProfile.cpp Motifs.cpp Search.cpp SelfSimilarity.cpp Windows.cpp)
refrain_kernel_sources(refrain_motifs JoinKernel.cpp)
target_link_libraries(refrain_motifs PUBLIC refrain_base)
