refrain_tests(bench_timeline WINDOW SOURCES TimelineBench.cpp)
refrain_tests(bench_labels WINDOW SOURCES LabelBench.cpp)

add_executable(bench_network NetworkBench.cpp)
target_link_libraries(bench_network PRIVATE refrain_network)
refrain_glue_code(bench_network refrain_text)
