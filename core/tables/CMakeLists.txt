refrain_library(refrain_tables .)
target_link_libraries(refrain_tables PUBLIC refrain_text PRIVATE PkgConfig::Zip)
refrain_glue_code(refrain_tables refrain_text)
refrain_hot_sources(Table.cpp)
