add_library(attrition_runtime OBJECT)
attrition_add_runtime(attrition_runtime)

add_library(attrition_authoring OBJECT)
attrition_add_folders(attrition_authoring ${attrition_authoring_folders})
target_compile_definitions(attrition_authoring PRIVATE ATTRITION_VERSION="${PROJECT_VERSION}")
# Fused multiply-adds would make training come out otherwise on the machines that have them.
if(NOT MSVC)
  target_compile_options(attrition_authoring PRIVATE -ffp-contract=off)
endif()

# Users get both in one archive.
add_library(attrition_engine STATIC
  $<TARGET_OBJECTS:attrition_runtime> $<TARGET_OBJECTS:attrition_authoring>)
add_library(attrition::engine ALIAS attrition_engine)
target_compile_features(attrition_engine PUBLIC cxx_std_20)
target_include_directories(attrition_engine
  PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)

# Legal actions are counted by their bits, which every x86-64 made since 2011 does in one step.
if(NOT EMSCRIPTEN AND NOT MSVC AND CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64)$")
  target_compile_options(attrition_runtime PRIVATE -mpopcnt)
endif()

# Playing must be fast. Reading and writing should be small as WebAssembly, and elsewhere quick to
# compile; not -Os, with which g++ 12 does not even inline a string's `size`.
if(NOT MSVC)
  set(lightly -O1)
  if(EMSCRIPTEN)
    # With -Oz alone, older Emscriptens inline nothing either.
    set(lightly "-Oz$<SEMICOLON>-finline-functions")
  endif()
  foreach(folder document toml ruleset language compile loader text session views sheets api)
    if(CMAKE_UNITY_BUILD)
      # Options on a source file would take it out of the unity build, so they go on the unity file.
      set(sources runtime authoring)
      list(TRANSFORM sources REPLACE ".+"
           ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/attrition_\\0.dir/Unity/unity_${folder}_cxx.cxx)
    else()
      file(GLOB_RECURSE sources src/${folder}/*.cpp)
    endif()
    set_source_files_properties(${sources} PROPERTIES
      COMPILE_OPTIONS "$<$<CONFIG:Release>:${lightly}>")
  endforeach()
endif()

file(GLOB_RECURSE library CONFIGURE_DEPENDS library/*.toml)
set(embed ${PROJECT_SOURCE_DIR}/cmake/embed_library.cmake)
add_custom_command(
  OUTPUT library.cpp
  COMMAND ${CMAKE_COMMAND} -DLIBRARY=${CMAKE_CURRENT_SOURCE_DIR}/library -DOUTPUT=library.cpp -P ${embed}
  DEPENDS ${library} ${embed}
  VERBATIM)
target_sources(attrition_authoring PRIVATE library.cpp)
