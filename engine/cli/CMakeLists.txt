find_package(CLI11 REQUIRED)
find_package(Threads REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(attrition ${sources})
target_include_directories(attrition PRIVATE . ../src)
target_compile_definitions(attrition PRIVATE ATTRITION_VERSION="${PROJECT_VERSION}")
target_link_libraries(attrition PRIVATE attrition::engine attrition_warnings CLI11::CLI11 Threads::Threads)

target_compile_options(attrition PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang,AppleClang>>:-Os>)

# CLI11 is slow to compile, and slower to optimise. Only this file sees it, and it seldom changes.
set_source_files_properties(command_line.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)
set_target_properties(attrition PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
