refrain_tests(test_archive SOURCES ActivityTest.cpp ArchiveRunTest.cpp LongAudioTest.cpp RelinkTest.cpp TrueTimeTest.cpp ResultTablesTest.cpp LIBRARIES refrain_scene refrain_demo)
