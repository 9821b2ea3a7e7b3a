add_library(refrain_gui STATIC
    ActivityController.cpp
    AnalysisController.cpp
    ChoiceController.cpp
    CompareController.cpp
    ConsensusController.cpp
    ExchangeController.cpp
    FigureController.cpp
    FileController.cpp
    HelpController.cpp
    History.cpp
    JobRunner.cpp
    LabelCommands.cpp
    LabelController.cpp
    LabelSetsController.cpp
    LanePictures.cpp
    MainWindow.cpp
    MiningController.cpp
    MotifGallery.cpp
    MotifsController.cpp
    MovementController.cpp
    PlayController.cpp
    Player.cpp
    MeasureController.cpp
    RecentProjects.cpp
    RecordingsController.cpp
    RelinkController.cpp
    ReviewController.cpp
    SaveFile.cpp
    SongController.cpp
    SpeciesController.cpp
    TablesFolder.cpp
    Thumbnails.cpp
    TimelineController.cpp
    TopicsController.cpp
    TypesController.cpp
    UnitSorting.cpp
    UnitsController.cpp
    UnitsExport.cpp
    Workbench.cpp
    Workspace.cpp
)
set_target_properties(refrain_gui PROPERTIES AUTOMOC ON)
target_link_libraries(refrain_gui PUBLIC refrain_widgets refrain_translations PRIVATE Qt6::Multimedia)
qt_add_resources(refrain_gui icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${PROJECT_SOURCE_DIR}/resources/refrain.svg)
refrain_glue_code(refrain_gui refrain_style)

qt_add_executable(refrain WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(refrain PRIVATE refrain_gui)
refrain_glue_code(refrain refrain_style)
