find_package(CLI11 REQUIRED)
find_package(Threads REQUIRED)
find_package(pugixml REQUIRED)
# Debian's CMake package for libzip fails unless the library's own programs are installed too.
find_library(ATTRITION_ZIP_LIBRARY zip REQUIRED)
find_path(ATTRITION_ZIP_DIR zip.h REQUIRED)

# A library of its own, so that the tests can fuzz it.
add_library(attrition_workbook STATIC workbook.cpp)
target_include_directories(attrition_workbook PUBLIC . ../src)
target_include_directories(attrition_workbook SYSTEM PUBLIC ${ATTRITION_ZIP_DIR})
target_link_libraries(attrition_workbook
  PUBLIC attrition::engine ${ATTRITION_ZIP_LIBRARY} PRIVATE attrition_warnings pugixml::pugixml)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/workbook\\.cpp$")
add_executable(attrition ${sources})
target_compile_definitions(attrition PRIVATE ATTRITION_VERSION="${PROJECT_VERSION}")
target_link_libraries(attrition PRIVATE attrition_workbook attrition_warnings CLI11::CLI11 Threads::Threads)

target_compile_options(attrition PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang,AppleClang>>:-Os>)

# CLI11 is slow to compile, and slower to optimise. Only this file sees it, and it seldom changes.
set_source_files_properties(command_line.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)
set_target_properties(attrition PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
