# What `cmake --install` does beyond copying the program. The .deb and the tarball come from scripts/package.

# Libraries outside the system's folders, such as conda-forge's, must still be found after installation.
set_target_properties(drifttool PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)

install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs/" TYPE DOC)
