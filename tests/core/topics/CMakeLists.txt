refrain_tests(test_topics SOURCES SamplerTest.cpp TopicModelTest.cpp VocabularyTest.cpp LIBRARIES refrain_topics)
