add_subdirectory(base)
add_subdirectory(features)
add_subdirectory(text)
add_subdirectory(audio)
