find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS engine/*.cpp)
add_executable(attrition_tests ${sources})
target_include_directories(attrition_tests PRIVATE engine ${PROJECT_SOURCE_DIR}/engine/src)
target_compile_definitions(attrition_tests PRIVATE ATTRITION_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(attrition_tests PRIVATE
  attrition_workbook attrition_parsers attrition_warnings GTest::gmock GTest::gtest_main rapidcheck)

# Tests spend their time inside the engine; optimising their own code only slows the build.
target_compile_options(attrition_tests PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)

# A unity build compiles each folder as one file, so GoogleTest's headers are read only once for it.
set_target_properties(attrition_tests PROPERTIES UNITY_BUILD_MODE GROUP)
foreach(source IN LISTS sources)
  cmake_path(GET source PARENT_PATH folder)
  cmake_path(GET folder FILENAME group)
  set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
endforeach()

# One process for a shard, not for a test: the shipped rulesets are then loaded only a few times.
set(shards 4)
foreach(shard RANGE 1 ${shards})
  math(EXPR index "${shard} - 1")
  add_test(NAME engine_${shard} COMMAND attrition_tests --gtest_brief=1)
  set_tests_properties(engine_${shard} PROPERTIES
    ENVIRONMENT "GTEST_TOTAL_SHARDS=${shards};GTEST_SHARD_INDEX=${index};RC_PARAMS=seed=1")
endforeach()

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  add_subdirectory(sanitized EXCLUDE_FROM_ALL)
  add_subdirectory(fuzz EXCLUDE_FROM_ALL)
endif()

# They see only the public headers, as a user's program does.
foreach(release 1 1.1)
  set(program stored_program_${release})
  add_executable(${program} stored/programs/library-${release}.cpp)
  target_link_libraries(${program} PRIVATE attrition::engine)
  target_compile_options(${program} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)
  add_test(NAME ${program} COMMAND ${program})
endforeach()

# It links every object of the runtime and nothing else, so a call into authoring fails the build.
add_executable(runtime_tests runtime/runtime_test.cpp)
target_include_directories(runtime_tests PRIVATE
  ${PROJECT_SOURCE_DIR}/engine/include ${PROJECT_SOURCE_DIR}/engine/src)
target_compile_features(runtime_tests PRIVATE cxx_std_20)
target_compile_options(runtime_tests PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)
target_link_libraries(runtime_tests PRIVATE attrition_runtime attrition_warnings GTest::gmock GTest::gtest_main)
add_test(NAME runtime COMMAND runtime_tests --gtest_brief=1)
