add_library(refrain_species STATIC
    CallPicture.cpp
    ClassScores.cpp
    Classifier.cpp
    Codebook.cpp
    CodebookLearning.cpp
    Examples.cpp
    Folds.cpp
    JoinFeatures.cpp
    LeadingComponents.cpp
    Logistic.cpp
    NoiseClip.cpp
    Patches.cpp
    Perceptron.cpp
    Standardiser.cpp
    Thresholds.cpp
    Trees.cpp
)
target_link_libraries(refrain_species PUBLIC refrain_features PRIVATE refrain_motifs Eigen3::Eigen PkgConfig::XGBoost)
