add_library(refrain_labels STATIC
    Agreement.cpp AgreementReport.cpp Audacity.cpp BirdClef.cpp Csv.cpp IntervalTable.cpp LabelFile.cpp Labelling.cpp
    NameColumn.cpp NumberReader.cpp Raven.cpp RecordingName.cpp Sheet.cpp Sidecars.cpp SonicVisualiser.cpp TextGrid.cpp
    TableText.cpp Transcription.cpp UnitMatching.cpp
)
target_link_libraries(refrain_labels PUBLIC refrain_text PRIVATE refrain_audio)
refrain_glue_code(refrain_labels refrain_text)
