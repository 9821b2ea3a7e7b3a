add_library(refrain_measure STATIC Umap.cpp)
target_link_libraries(refrain_measure PUBLIC refrain_features)
