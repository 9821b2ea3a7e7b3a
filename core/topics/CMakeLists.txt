add_library(refrain_topics STATIC
    Documents.cpp MixtureClassifier.cpp Restaurant.cpp Sampler.cpp TopicModel.cpp Vocabulary.cpp)
refrain_kernel_sources(refrain_topics GibbsKernel.cpp)
target_link_libraries(refrain_topics PUBLIC refrain_base PRIVATE Eigen3::Eigen)
