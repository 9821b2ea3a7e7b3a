refrain_tests(test_scene SOURCES SceneTest.cpp SpectrogramTest.cpp LIBRARIES refrain_scene)
