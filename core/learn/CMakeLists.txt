refrain_library(refrain_learn .)
target_link_libraries(refrain_learn PUBLIC refrain_base PRIVATE Eigen3::Eigen PkgConfig::XGBoost)
