add_library(attrition_engine STATIC)
add_library(attrition::engine ALIAS attrition_engine)
target_compile_features(attrition_engine PUBLIC cxx_std_20)
target_include_directories(attrition_engine
  PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> PRIVATE src)
target_compile_definitions(attrition_engine PRIVATE ATTRITION_VERSION="${PROJECT_VERSION}")
target_link_libraries(attrition_engine PRIVATE
  $<BUILD_INTERFACE:attrition_parsers> $<BUILD_INTERFACE:attrition_warnings>)

# A unity build compiles a folder as one file, which lets the compiler inline across small files.
# The state, the machine and the rules call each other at every step, so they are one such file.
set_target_properties(attrition_engine PROPERTIES UNITY_BUILD_MODE GROUP)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} src/*.cpp)
target_sources(attrition_engine PRIVATE ${sources})
foreach(source IN LISTS sources)
  string(REGEX REPLACE "^src/([^/]+)/.*" "\\1" group ${source})
  string(REGEX REPLACE "^(state|machine)$" rules group ${group})
  set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
endforeach()

# Playing must be fast, and reading and writing small. Options on a source file would take it out
# of the unity build, so there they go on the folder's unity file.
if(NOT MSVC)
  set(for_size -Os)
  if(EMSCRIPTEN)
    # With -Oz alone, older Emscriptens inline nothing, not even a vector's `size`.
    set(for_size "-Oz$<SEMICOLON>-finline-functions")
  endif()
  foreach(folder document ruleset language compile loader text session views sheets api)
    if(CMAKE_UNITY_BUILD)
      set(sources ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/attrition_engine.dir/Unity/unity_${folder}_cxx.cxx)
    else()
      file(GLOB_RECURSE sources src/${folder}/*.cpp)
    endif()
    set_source_files_properties(${sources} PROPERTIES
      COMPILE_OPTIONS "$<$<CONFIG:Release>:${for_size}>")
  endforeach()
endif()

file(GLOB_RECURSE library CONFIGURE_DEPENDS library/*.toml)
set(embed ${PROJECT_SOURCE_DIR}/cmake/embed_library.cmake)
add_custom_command(
  OUTPUT library.cpp
  COMMAND ${CMAKE_COMMAND} -DLIBRARY=${CMAKE_CURRENT_SOURCE_DIR}/library -DOUTPUT=library.cpp -P ${embed}
  DEPENDS ${library} ${embed}
  VERBATIM)
target_sources(attrition_engine PRIVATE library.cpp)
