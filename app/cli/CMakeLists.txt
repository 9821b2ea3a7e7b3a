add_library(refrain_commands STATIC
    Activity.cpp
    Analyse.cpp
    Apply.cpp
    Archive.cpp
    Choose.cpp
    Command.cpp
    Commands.cpp
    Compare.cpp
    Demo.cpp
    Evaluate.cpp
    Export.cpp
    Features.cpp
    Figure.cpp
    Info.cpp
    Labels.cpp
    Methods.cpp
    MotifFigure.cpp
    Motifs.cpp
    Options.cpp
    Profile.cpp
    ProfileOptions.cpp
    Search.cpp
    Session.cpp
    Settings.cpp
    Song.cpp
        SpeciesLearn.cpp
    SpeciesPredict.cpp
    Units.cpp
)
target_link_libraries(refrain_commands PUBLIC refrain_widgets)
refrain_glue_code(refrain_commands refrain_text)

add_executable(refrain-cli main.cpp)
target_link_libraries(refrain-cli PRIVATE refrain_commands refrain_translations CLI11::CLI11 Qt6::Widgets)
refrain_glue_code(refrain-cli)
