refrain_tests(test_labels SOURCES LabelReadTest.cpp LabelWriteTest.cpp RealLabelFilesTest.cpp SidecarsTest.cpp
    LIBRARIES refrain_labels)
