refrain_library(refrain_song .)
target_link_libraries(refrain_song PUBLIC refrain_learn PRIVATE Eigen3::Eigen)
