add_library(refrain_measure STATIC BoxMeasures.cpp Contour.cpp Excerpt.cpp PitchTracker.cpp Umap.cpp)
refrain_kernel_sources(refrain_measure MeasureKernels.cpp)
target_link_libraries(refrain_measure PUBLIC refrain_features)
