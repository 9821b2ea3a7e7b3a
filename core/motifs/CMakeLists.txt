refrain_library(refrain_motifs .)
refrain_kernel_sources(refrain_motifs JoinKernel.cpp)
target_link_libraries(refrain_motifs PUBLIC refrain_base)
