refrain_tests(test_pipeline SOURCES CacheTest.cpp PaperTest.cpp LIBRARIES refrain_scene)
