cmake_minimum_required(VERSION 3.21)
project(attrition VERSION 1.1.0 LANGUAGES CXX)

# Another project gets only the library unless it asks for more, and so needs only its parsers.
# The presets turn on the tests and the benchmarks.
option(ATTRITION_CLI "Build the attrition command" ${PROJECT_IS_TOP_LEVEL})
option(ATTRITION_INSTALL "Install the library and the command" ${PROJECT_IS_TOP_LEVEL})
option(ATTRITION_TESTS "Build the tests" OFF)
option(ATTRITION_BENCH "Build the benchmarks" OFF)
option(ATTRITION_WERROR "Treat compiler warnings as errors" OFF)

set(CMAKE_CXX_EXTENSIONS OFF)
# A unity build compiles sooner, and plays faster.
if(NOT DEFINED CMAKE_UNITY_BUILD)
  set(CMAKE_UNITY_BUILD ON)
endif()
if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  include(cmake/ccache.cmake)
endif()
include(cmake/libraries.cmake)
include(cmake/parsers.cmake)
include(cmake/warnings.cmake)

if(EMSCRIPTEN)
  # Without this flag nothing can be caught, and every object file must agree on it.
  add_compile_options(-fwasm-exceptions)
  add_link_options(-fwasm-exceptions)
  # Shuffling ranks a deck four cards at a time.
  add_compile_options(-msimd128)
endif()

add_subdirectory(engine)

if(EMSCRIPTEN)
  target_compile_options(attrition_engine INTERFACE -fwasm-exceptions)
  target_link_options(attrition_engine INTERFACE -fwasm-exceptions)
  if(PROJECT_IS_TOP_LEVEL)
    add_subdirectory(wasm)
  endif()
else()
  if(ATTRITION_CLI OR ATTRITION_TESTS)
    add_subdirectory(engine/cli)
  endif()
  if(ATTRITION_TESTS)
    enable_testing()
    add_subdirectory(tests)
  endif()
endif()
if(ATTRITION_BENCH)
  add_subdirectory(bench)
endif()

if(ATTRITION_INSTALL)
  include(cmake/install.cmake)
endif()
