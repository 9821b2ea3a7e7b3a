refrain_tests(test_pipeline SOURCES CacheTest.cpp ComparisonTest.cpp ConsensusTest.cpp CorrectionsTest.cpp LabelEditsTest.cpp LabelExchangeTest.cpp PaperTest.cpp PropertyTest.cpp SidecarUpdateTest.cpp StoredProjectTest.cpp LIBRARIES refrain_scene Qt6::Sql)
target_compile_definitions(test_pipeline PRIVATE REFRAIN_FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")
