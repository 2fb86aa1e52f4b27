# attrition_parsers: the headers of toml++ and nlohmann/json.
#
# They usually live in /usr/include, which would give Emscripten the host's C library too. So their
# folders are linked into an include folder of the build's own.

add_library(attrition_parsers INTERFACE)
target_include_directories(attrition_parsers SYSTEM INTERFACE ${PROJECT_BINARY_DIR}/parsers)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/parsers)

function(attrition_link_parser variable folder header package)
  find_path(${variable} ${folder}/${header}
            PATHS /usr/include /usr/local/include /opt/homebrew/include NO_CMAKE_FIND_ROOT_PATH)
  if(NOT ${variable})
    message(FATAL_ERROR "${folder}/${header} was not found. Install it (on Debian: ${package}), "
                        "or set ${variable} to the folder that holds ${folder}/.")
  endif()
  file(CREATE_LINK ${${variable}}/${folder} ${PROJECT_BINARY_DIR}/parsers/${folder} SYMBOLIC)
endfunction()

attrition_link_parser(ATTRITION_TOML_DIR toml++ toml.h libtomlplusplus-dev)
attrition_link_parser(ATTRITION_JSON_DIR nlohmann json.hpp nlohmann-json3-dev)
