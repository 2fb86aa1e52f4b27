# The programs behind scripts/fuzz and scripts/soak. They take too long to be part of the tests.

# Kept from clang-tidy, which reads the harness where it is first compiled.
set(CMAKE_EXPORT_COMPILE_COMMANDS OFF)

set(tests ${PROJECT_SOURCE_DIR}/tests/engine)
file(GLOB harness CONFIGURE_DEPENDS ${tests}/support/*.cpp ${tests}/harness/*.cpp)
list(FILTER harness EXCLUDE REGEX "(_test|/table)\\.cpp$")
add_library(harness STATIC ${harness})
set_target_properties(harness PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(harness PUBLIC ${tests})
target_compile_definitions(harness PRIVATE ATTRITION_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(harness PUBLIC attrition_workbook attrition_warnings)
# As with the tests, the time is spent inside the engine.
target_compile_options(harness PRIVATE -O0)

foreach(program write_rulesets check_ruleset fuzzer)
  add_executable(${program} ${program}.cpp)
  target_link_libraries(${program} PRIVATE harness)
endforeach()
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
