refrain_tests(test_audio SOURCES AudioFileTest.cpp CodecTest.cpp FieldFileTest.cpp FingerprintTest.cpp PlaybackTest.cpp RecorderTest.cpp LIBRARIES refrain_audio PkgConfig::SndFile)
