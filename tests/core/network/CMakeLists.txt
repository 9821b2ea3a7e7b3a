refrain_tests(test_network SOURCES NetworkInputTest.cpp NetworkTest.cpp LIBRARIES refrain_network)
if(TARGET refrain-net)
    add_dependencies(test_network refrain-net)
endif()
