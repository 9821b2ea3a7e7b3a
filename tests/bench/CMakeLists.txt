refrain_tests(bench_timeline WINDOW SOURCES TimelineBench.cpp)
