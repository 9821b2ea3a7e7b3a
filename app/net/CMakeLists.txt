# A program of its own, without Qt: Debian's LibTorch loads Qt 5, which cannot share a process with Qt 6.
# -DCMAKE_DISABLE_FIND_PACKAGE_Torch=ON leaves it out.
find_package(Torch 1.13 QUIET)
if(NOT Torch_FOUND)
    message(STATUS "LibTorch was not found, so refrain-net and the triplet network are left out")
    return()
endif()

add_executable(refrain-net main.cpp Network.cpp)
target_link_libraries(refrain-net PRIVATE refrain_base ${TORCH_LIBRARIES})
set_target_properties(refrain-net PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
refrain_glue_code(refrain-net)
install(TARGETS refrain-net RUNTIME COMPONENT net)
