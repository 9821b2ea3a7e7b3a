add_library(refrain_triplets STATIC
    ActiveWindow.cpp Augment.cpp NetworkImage.cpp NetworkWeights.cpp PitchShift.cpp TripletSampler.cpp)
target_link_libraries(refrain_triplets PUBLIC refrain_base PRIVATE refrain_features Eigen3::Eigen)
