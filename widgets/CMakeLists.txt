add_library(refrain_style STATIC style/Colours.cpp style/PlotTheme.cpp)
target_link_libraries(refrain_style PUBLIC refrain_scene Qt6::Widgets Qt6::PrintSupport Qt6::Svg QCustomPlotQt6::QCustomPlotQt6)
# Every target that draws shares these.
target_precompile_headers(refrain_style PRIVATE <QtWidgets> <qcustomplot.h> <functional> <span> <variant>)
refrain_glue_code(refrain_style)

add_library(refrain_widgets STATIC
    charts/ActivityPen.cpp
    charts/Chart.cpp
    charts/Drawing.cpp
    charts/HeatMap.cpp
    charts/HoursDrawing.cpp
    charts/Legend.cpp
    charts/MonthsDrawing.cpp
    charts/SongDrawings.cpp
    figure/FigureDialog.cpp
    figure/PaintLog.cpp
    figure/PlotExport.cpp
    figure/SaveDialogs.cpp
    figure/SongFiles.cpp
    figure/TimelineFigure.cpp
    motifs/MotifFigures.cpp
    motifs/MotifsPanel.cpp
    motifs/NeighbourOverlay.cpp
    motifs/PlotPicture.cpp
    motifs/SimilarityView.cpp
    panels/ActivityPanel.cpp
    panels/ChoicePanel.cpp
    panels/ComparePanel.cpp
    panels/LaneList.cpp
    panels/FormDialog.cpp
    panels/GuideBar.cpp
    panels/LabelFileDialogs.cpp
    panels/LabelListModel.cpp
    panels/LabelSetsPanel.cpp
    panels/LabelsPanel.cpp
    panels/MessageBar.cpp
    panels/Placeholder.cpp
    panels/RecordingFields.cpp
    panels/SettingsForm.cpp
    panels/ShortcutList.cpp
    panels/SongPanel.cpp
    panels/SpeciesPanel.cpp
    panels/SpeciesSettingsDialog.cpp
    panels/TopicsPanel.cpp
    panels/ViewPanel.cpp
    sorting/Gallery.cpp
    sorting/GallerySheet.cpp
    sorting/MapView.cpp
    sorting/TilePainter.cpp
    sorting/TypeList.cpp
    sorting/UnitsPanel.cpp
    panels/Welcome.cpp
    timeline/ColourBar.cpp
    timeline/FileMarks.cpp
    timeline/ContourOverlay.cpp
    timeline/LabelBoxes.cpp
    timeline/LabelMouse.cpp
    timeline/LabelPainter.cpp
    timeline/LaneSizing.cpp
    timeline/LaneView.cpp
    timeline/NameField.cpp
    timeline/Playhead.cpp
    timeline/Readout.cpp
    timeline/TimeTicker.cpp
    timeline/Timeline.cpp
    timeline/TimelineNavigation.cpp
    timeline/ValueTicks.cpp
)
set_target_properties(refrain_widgets PROPERTIES AUTOMOC ON)
target_link_libraries(refrain_widgets PUBLIC refrain_style)
refrain_glue_code(refrain_widgets refrain_style)
