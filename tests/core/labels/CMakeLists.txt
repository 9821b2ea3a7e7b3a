refrain_tests(test_labels
    SOURCES AgreementTest.cpp LabelReadTest.cpp LabelWriteTest.cpp RealLabelFilesTest.cpp SidecarsTest.cpp
    LIBRARIES refrain_labels)
