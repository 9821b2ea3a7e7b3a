# With the two sources in place of their libraries, so that a build under ThreadSanitizer takes a minute or two.
refrain_tests(test_jobs
    SOURCES JobsTest.cpp ${PROJECT_SOURCE_DIR}/app/gui/shell/JobRunner.cpp ${PROJECT_SOURCE_DIR}/core/pipeline/common/Cache.cpp
    LIBRARIES refrain_project)
