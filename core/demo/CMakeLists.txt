add_library(refrain_demo STATIC DemoSong.cpp)
target_link_libraries(refrain_demo PUBLIC refrain_base)
