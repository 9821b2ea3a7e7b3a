refrain_tests(test_base SOURCES BaseTest.cpp DispatchTest.cpp ProbeKernel.cpp ProductTest.cpp ScoresTest.cpp LIBRARIES refrain_learn)
refrain_kernel_sources(test_base ProbeKernel.cpp)
