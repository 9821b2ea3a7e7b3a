# What `cmake --install` puts where, and the Debian packages. Each install component is one package.
include(GNUInstallDirs)
set(CMAKE_INSTALL_DOCDIR ${CMAKE_INSTALL_DATAROOTDIR}/doc/refrain)

install(TARGETS refrain refrain-cli BUNDLE DESTINATION . COMPONENT main RUNTIME COMPONENT main)
install(FILES ../README.md ../CITATION.cff ../CHANGELOG.md TYPE DOC COMPONENT main OPTIONAL)
install(DIRECTORY ../docs TYPE DOC COMPONENT main)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    include(Desktop.cmake)
    include(debian/Packages.cmake)
endif()
