refrain_tests(test_units SOURCES DetectorTest.cpp DiscoveryTest.cpp SongTest.cpp TypesTest.cpp
    LIBRARIES refrain_pipeline refrain_demo)
