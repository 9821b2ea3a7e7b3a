refrain_tests(test_units SOURCES DetectorTest.cpp DiscoveryTest.cpp MaskTest.cpp SongTest.cpp TypesTest.cpp VoicesTest.cpp
    LIBRARIES refrain_pipeline refrain_demo)
