refrain_library(refrain_units .)
target_link_libraries(refrain_units PUBLIC refrain_features refrain_learn PRIVATE Eigen3::Eigen)
