refrain_tests(test_base SOURCES BaseTest.cpp DispatchTest.cpp ProductTest.cpp ScoresTest.cpp LIBRARIES refrain_base)
refrain_kernel_sources(test_base ProbeKernel.cpp)
