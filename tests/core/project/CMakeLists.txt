refrain_tests(test_project SOURCES DurabilityTest.cpp LockTest.cpp ParametersTest.cpp ProjectTest.cpp LIBRARIES refrain_project Qt6::Sql)

add_executable(busy_editor BusyEditor.cpp)
set_target_properties(busy_editor PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_link_libraries(busy_editor PRIVATE refrain_project)
refrain_glue_code(busy_editor refrain_text)
add_dependencies(test_project busy_editor)
set_source_files_properties(DurabilityTest.cpp PROPERTIES COMPILE_DEFINITIONS BUSY_EDITOR="$<TARGET_FILE:busy_editor>")
