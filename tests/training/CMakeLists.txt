# Trains the network of core/features/AnimalMask.h. It runs where it is built, so it may use all of that processor.
add_executable(train_mask SyntheticCalls.cpp SyntheticNoise.cpp TrainMask.cpp)
target_link_libraries(train_mask PRIVATE refrain_features)
set_target_properties(train_mask PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
if(NOT MSVC AND NOT CMAKE_CROSSCOMPILING)
    target_compile_options(train_mask PRIVATE -march=native)
endif()
