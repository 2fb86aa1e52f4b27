# The programs behind scripts/fuzz and scripts/soak. They take too long to be part of the tests.
cmake_minimum_required(VERSION 3.21)
project(attrition_fuzz LANGUAGES CXX)

cmake_path(SET root NORMALIZE ${PROJECT_SOURCE_DIR}/../..)
include(${root}/cmake/ccache.cmake)
set(ATTRITION_CLI ON)
set(CMAKE_UNITY_BUILD ON)
add_subdirectory(${root} attrition)

file(GLOB harness CONFIGURE_DEPENDS ${root}/tests/engine/support/*.cpp ${root}/tests/engine/harness/*.cpp)
list(FILTER harness EXCLUDE REGEX "(_test|/table)\\.cpp$")
add_library(harness STATIC ${harness})
set_target_properties(harness PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(harness PUBLIC ${root}/tests/engine ${root}/engine/src)
target_compile_definitions(harness PRIVATE ATTRITION_SOURCE_DIR="${root}")
target_link_libraries(harness PUBLIC attrition::engine attrition_warnings)

foreach(program write_rulesets check_ruleset fuzzer)
  add_executable(${program} ${program}.cpp)
  target_link_libraries(${program} PRIVATE harness)
endforeach()
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
