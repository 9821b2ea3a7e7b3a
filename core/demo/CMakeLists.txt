refrain_library(refrain_demo .)
target_link_libraries(refrain_demo PUBLIC refrain_base)
