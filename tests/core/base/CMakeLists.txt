refrain_tests(test_base SOURCES BaseTest.cpp ProductTest.cpp LIBRARIES refrain_base)
