refrain_library(refrain_triplets .)
target_link_libraries(refrain_triplets PUBLIC refrain_base PRIVATE refrain_features Eigen3::Eigen)
