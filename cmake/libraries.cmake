# The engine's two libraries, as folders of engine/src.
#
# The runtime loads a ruleset from JSON and plays it. Authoring adds TOML, the shipped library,
# warnings, questions about many games, card sheets and the public interface.

set(attrition_runtime_folders
  document ruleset language compile state machine rules expedition loader observe bots text session
  views)
set(attrition_authoring_folders toml loader/authoring loader/warnings learning lab stall sheets api)

# Compiles those folders into a target. A subfolder that is listed above goes only by its own name.
function(attrition_add_folders target)
  set(engine ${attrition_SOURCE_DIR}/engine)
  foreach(folder IN LISTS ARGN)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${engine}/src/${folder}/*.cpp)
    foreach(other IN LISTS attrition_authoring_folders)
      if(other MATCHES "^${folder}/")
        list(FILTER sources EXCLUDE REGEX "/engine/src/${other}/")
      endif()
    endforeach()
    target_sources(${target} PRIVATE ${sources})

    # A unity build compiles a folder as one file, which lets the compiler inline across small files.
    # The state, the machine and the rules call each other at every step, so they are one such file.
    string(REGEX REPLACE "/.*" "" group ${folder})
    string(REGEX REPLACE "^(state|machine)$" rules group ${group})
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  target_compile_features(${target} PRIVATE cxx_std_20)
  target_include_directories(${target} PRIVATE ${engine}/include ${engine}/src)
  target_link_libraries(${target} PRIVATE attrition_parsers attrition_warnings)
endfunction()

# Compiles all of the runtime into a target.
function(attrition_add_runtime target)
  attrition_add_folders(${target} ${attrition_runtime_folders})

  file(GLOB names CONFIGURE_DEPENDS ${attrition_SOURCE_DIR}/engine/library/mechanics/*.toml)
  list(TRANSFORM names REPLACE ".*/(.*)\\.toml$" "\"\\1\"sv")
  list(JOIN names ", " names)
  configure_file(${attrition_SOURCE_DIR}/cmake/mechanic_names.cpp.in mechanic_names.cpp @ONLY)
  target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/mechanic_names.cpp)
endfunction()
