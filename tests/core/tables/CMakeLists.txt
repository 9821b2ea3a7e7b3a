refrain_tests(test_tables SOURCES OutputGuardTest.cpp TableTest.cpp LIBRARIES refrain_tables)
