refrain_library(refrain_project .)
target_link_libraries(refrain_project PUBLIC refrain_labels refrain_settings PRIVATE refrain_audio Qt6::Sql)
refrain_glue_code(refrain_project refrain_text)
