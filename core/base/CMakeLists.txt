refrain_library(refrain_base .)
refrain_kernel_sources(refrain_base Product.cpp)
target_link_libraries(refrain_base PRIVATE Eigen3::Eigen PkgConfig::XxHash TBB::tbb)
