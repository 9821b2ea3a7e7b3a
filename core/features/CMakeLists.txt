add_library(refrain_features STATIC
    Cens.cpp Cepstrum.cpp ConstantQ.cpp FilterBank.cpp Foreground.cpp Pcen.cpp SongFrames.cpp PaperFeatures.cpp Stft.cpp)
refrain_kernel_sources(refrain_features BandKernels.cpp NoiseFloor.cpp SpectrumKernels.cpp)
target_link_libraries(refrain_features PUBLIC refrain_base PRIVATE Eigen3::Eigen PkgConfig::FFTW)
