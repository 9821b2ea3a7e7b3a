add_library(refrain_project STATIC Database.cpp LabelEdits.cpp LabelNames.cpp LabelRows.cpp LabelShapes.cpp NameTally.cpp ParameterTable.cpp ParameterValue.cpp Parameters.cpp Presets.cpp Project.cpp ProjectDelta.cpp ProjectFile.cpp ProjectState.cpp SpeciesSets.cpp)
target_link_libraries(refrain_project PUBLIC refrain_text PRIVATE refrain_audio Qt6::Sql)
refrain_glue_code(refrain_project refrain_text)
