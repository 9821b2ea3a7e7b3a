refrain_tests(test_features SOURCES BandFeaturesTest.cpp CensTest.cpp ForegroundTest.cpp BergamaschiFeaturesTest.cpp StftTest.cpp LIBRARIES refrain_features)
