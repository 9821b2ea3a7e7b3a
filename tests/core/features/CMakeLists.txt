refrain_tests(test_features SOURCES StftTest.cpp LIBRARIES refrain_features)
