refrain_tests(test_measure SOURCES MeasureTest.cpp SortingTest.cpp LIBRARIES refrain_scene refrain_demo)
