refrain_library(refrain_topics .)
refrain_kernel_sources(refrain_topics GibbsKernel.cpp)
target_link_libraries(refrain_topics PUBLIC refrain_learn PRIVATE Eigen3::Eigen)
