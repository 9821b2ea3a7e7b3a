refrain_tests(test_base SOURCES BaseTest.cpp ProductTest.cpp ScoresTest.cpp LIBRARIES refrain_base)
