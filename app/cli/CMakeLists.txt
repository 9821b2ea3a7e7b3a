add_library(refrain_commands STATIC
    Command.cpp
    Commands.cpp
    Info.cpp
    Labels.cpp
)
target_link_libraries(refrain_commands PUBLIC refrain_audio refrain_labels)
refrain_glue_code(refrain_commands refrain_text)

add_executable(refrain-cli main.cpp)
target_link_libraries(refrain-cli PRIVATE refrain_commands CLI11::CLI11 Qt6::Widgets)
refrain_glue_code(refrain-cli)
