add_library(refrain_units STATIC
    Descriptor.cpp
    Detector.cpp
    DetectorFit.cpp
    Namer.cpp
    SongScale.cpp
    Stretch.cpp
    TypeTree.cpp
    UnitFinder.cpp
    UnitModel.cpp
    UnitSettings.cpp
    UnitSpace.cpp
    Ward.cpp
)
target_link_libraries(refrain_units PUBLIC refrain_features PRIVATE Eigen3::Eigen)
