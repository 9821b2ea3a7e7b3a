refrain_tests(test_project SOURCES ParametersTest.cpp ProjectTest.cpp LIBRARIES refrain_project Qt6::Sql)
