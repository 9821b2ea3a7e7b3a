add_library(refrain_song STATIC Phrases.cpp Similarity.cpp Songs.cpp Themes.cpp Transitions.cpp Tree.cpp)
target_link_libraries(refrain_song PUBLIC refrain_base PRIVATE Eigen3::Eigen)
