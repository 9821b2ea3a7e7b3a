find_package(Qt6 REQUIRED COMPONENTS Test)
# Qt's per-folder QT_TESTCASE_* definitions would keep the test programs from sharing precompiled headers.
set_target_properties(Qt6::Test PROPERTIES INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

add_library(refrain_test_support STATIC support/Support.cpp support/InstructionSets.cpp)
target_link_libraries(refrain_test_support PUBLIC refrain_text Qt6::Test PkgConfig::Highway)
set_source_files_properties(support/Support.cpp PROPERTIES COMPILE_DEFINITIONS REFRAIN_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_precompile_headers(refrain_test_support PRIVATE <QTest> <QTemporaryDir> <span> <functional> <numbers>)
refrain_glue_code(refrain_test_support)

# One program per area. Each file XTest.cpp holds the class XTest, which ctest runs on its own.
function(refrain_tests target)
    cmake_parse_arguments(arg "" "SUPPORT" "SOURCES;LIBRARIES" ${ARGN})
    if(NOT arg_SUPPORT)
        set(arg_SUPPORT refrain_test_support)
        list(APPEND arg_SOURCES ${PROJECT_SOURCE_DIR}/tests/support/CoreMain.cpp)
    endif()
    add_executable(${target} ${arg_SOURCES})
    set_target_properties(${target} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    target_link_libraries(${target} PRIVATE ${arg_SUPPORT} ${arg_LIBRARIES})
    refrain_glue_code(${target} ${arg_SUPPORT})
    list(FILTER arg_SOURCES INCLUDE REGEX "Test\\.cpp$")
    foreach(source IN LISTS arg_SOURCES)
        cmake_path(GET source STEM class)
        add_test(NAME ${class} COMMAND ${target} ${class})
        set_tests_properties(${class} PROPERTIES SKIP_REGULAR_EXPRESSION "SKIP +: [A-Za-z]+::initTestCase" TIMEOUT 600)
    endforeach()
endfunction()

add_test(NAME IncludeDirection COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/IncludeDirection.cmake)

add_subdirectory(core/audio)
add_subdirectory(core/base)
add_subdirectory(core/features)
