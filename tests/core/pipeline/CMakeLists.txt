refrain_tests(test_pipeline SOURCES CacheTest.cpp LabelEditsTest.cpp LabelExchangeTest.cpp PaperTest.cpp LIBRARIES refrain_scene)
