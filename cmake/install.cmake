# Installs the library for `find_package(attrition)`, and the command if it is built.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/attrition)

set_target_properties(attrition_engine PROPERTIES EXPORT_NAME engine)
install(TARGETS attrition_engine EXPORT attrition INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY engine/include/ TYPE INCLUDE)
if(TARGET attrition)
  install(TARGETS attrition)
endif()

# The parsers are compiled in, so the exported target is the whole of the package's configuration.
install(EXPORT attrition NAMESPACE attrition:: FILE attrition-config.cmake DESTINATION ${package_folder})
write_basic_package_version_file(attrition-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/attrition-config-version.cmake DESTINATION ${package_folder})
