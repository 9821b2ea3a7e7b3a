refrain_tests(test_song SOURCES RandomSongTest.cpp SongLanesTest.cpp SongMathsTest.cpp SongStructureTest.cpp LIBRARIES refrain_scene refrain_demo)
