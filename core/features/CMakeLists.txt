refrain_library(refrain_features .)
refrain_kernel_sources(refrain_features BandKernels.cpp MaskNetwork.cpp NoiseFloor.cpp SpectrumKernels.cpp)
target_link_libraries(refrain_features PUBLIC refrain_base PRIVATE Eigen3::Eigen PkgConfig::FFTW)
