refrain_tests(test_features SOURCES BandFeaturesTest.cpp CensTest.cpp ForegroundTest.cpp PaperFeaturesTest.cpp StftTest.cpp LIBRARIES refrain_features)
