refrain_library(refrain_species .)
target_link_libraries(refrain_species PUBLIC refrain_features refrain_learn PRIVATE refrain_motifs Eigen3::Eigen)
