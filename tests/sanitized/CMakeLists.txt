# The random rulesets and the fuzzers' corpus again, under AddressSanitizer and UBSan.
#
# To be quick enough for CI, it compiles again, unoptimised, only what loads, plays and shows a game.
# The lab, the learner and `stall` come from the library as they are.

set(tests ${PROJECT_SOURCE_DIR}/tests/engine)
set(folders ${attrition_runtime_folders} ${attrition_authoring_folders})
list(FILTER folders EXCLUDE REGEX "^(learning|lab|stall)")

add_executable(sanitized_tests)
attrition_add_folders(sanitized_tests ${folders})
# Kept from clang-tidy, which reads these files where they are first compiled.
set_target_properties(sanitized_tests PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
foreach(folder support harness)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${tests}/${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/(table|memory_test|shipped_test)\\.cpp$")
  target_sources(sanitized_tests PRIVATE ${sources})
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${folder})
endforeach()

set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
target_compile_options(sanitized_tests PRIVATE ${sanitizers} -O0 -g1 -UNDEBUG)
target_link_options(sanitized_tests PRIVATE ${sanitizers})
target_compile_definitions(sanitized_tests PRIVATE
  _GLIBCXX_ASSERTIONS ATTRITION_SOURCE_DIR="${PROJECT_SOURCE_DIR}" ATTRITION_VERSION="${PROJECT_VERSION}")
target_include_directories(sanitized_tests PRIVATE ${tests})
target_link_libraries(sanitized_tests PRIVATE attrition_workbook GTest::gtest_main rapidcheck)
