refrain_tests(bench_timeline WINDOW SOURCES TimelineBench.cpp)
refrain_tests(bench_labels WINDOW SOURCES LabelBench.cpp)
