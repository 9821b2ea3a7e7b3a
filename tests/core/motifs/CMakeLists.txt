refrain_tests(test_motifs SOURCES MatrixProfileTest.cpp MotifsTest.cpp ProfileStageTest.cpp LIBRARIES refrain_demo refrain_pipeline)

add_executable(bench_motifs ../../bench/MotifBench.cpp)
set_target_properties(bench_motifs PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_link_libraries(bench_motifs PRIVATE refrain_features refrain_motifs)
