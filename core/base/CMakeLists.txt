add_library(refrain_base STATIC
    Archive.cpp Checksum.cpp ClusterScores.cpp EditDistance.cpp FreedMemory.cpp Parallel.cpp Pca.cpp Random.cpp Task.cpp)
refrain_kernel_sources(refrain_base Product.cpp)
target_link_libraries(refrain_base PRIVATE Eigen3::Eigen PkgConfig::XxHash TBB::tbb)
