add_library(refrain_translations STATIC Language.cpp)
target_link_libraries(refrain_translations PUBLIC Qt6::Core)
qt_add_lrelease(refrain_translations TS_FILES refrain_es.ts QM_FILES_OUTPUT_VARIABLE catalogues OPTIONS -silent)
qt_add_resources(refrain_translations catalogues PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})
