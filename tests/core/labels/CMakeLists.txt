refrain_tests(test_labels
    SOURCES AgreementTest.cpp ColumnMappingTest.cpp LabelReadTest.cpp LabelWriteTest.cpp RealLabelFilesTest.cpp SidecarsTest.cpp WorkbookTest.cpp
    LIBRARIES refrain_labels refrain_audio PkgConfig::Zip)
