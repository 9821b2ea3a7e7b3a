refrain_library(refrain_commands .)
target_link_libraries(refrain_commands PUBLIC refrain_widgets)
refrain_glue_code(refrain_commands refrain_text)

add_executable(refrain-cli main.cpp)
target_link_libraries(refrain-cli PRIVATE refrain_commands refrain_translations CLI11::CLI11 Qt6::Widgets)
refrain_glue_code(refrain-cli)
