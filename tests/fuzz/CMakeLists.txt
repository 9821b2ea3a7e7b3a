add_library(refrain_fuzz_targets STATIC FileTargets.cpp ModelTarget.cpp)
target_link_libraries(refrain_fuzz_targets PUBLIC refrain_scene refrain_test_support)
refrain_glue_code(refrain_fuzz_targets refrain_test_support)
refrain_tests(test_fuzz SOURCES MutationTest.cpp LIBRARIES refrain_fuzz_targets)

# Declared in every build, so that clang-tidy sees it, but only linked by the fuzz preset.
add_library(refrain_fuzz_entry OBJECT EXCLUDE_FROM_ALL Fuzzer.cpp)
target_link_libraries(refrain_fuzz_entry PUBLIC refrain_fuzz_targets)
if(REFRAIN_FUZZ)
    add_executable(fuzz)
    target_link_libraries(fuzz PRIVATE refrain_fuzz_entry)
    target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
    # Only the readers guide the search. All else is compiled as the asan preset does, and comes from its ccache.
    set(coverage -fsanitize-coverage=inline-8bit-counters,pc-table,trace-cmp)
    target_compile_options(refrain_audio PRIVATE ${coverage})
    target_compile_options(refrain_labels PRIVATE ${coverage})
    foreach(source model/AnalysisCheck.cpp model/AnalysisStore.cpp motifs/ProfileTables.cpp)
        set_source_files_properties(${PROJECT_SOURCE_DIR}/core/pipeline/${source}
            TARGET_DIRECTORY refrain_pipeline PROPERTIES COMPILE_OPTIONS ${coverage})
    endforeach()
endif()
