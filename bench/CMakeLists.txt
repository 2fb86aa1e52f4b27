if(EMSCRIPTEN OR NOT UNIX)
  return()
endif()

# Not a unity build: each game has its own `cards` and `Player`.
file(GLOB yardsticks CONFIGURE_DEPENDS yardsticks/*.cpp)
add_executable(bench_yardsticks ${yardsticks})
set_target_properties(bench_yardsticks PROPERTIES UNITY_BUILD OFF)
target_compile_features(bench_yardsticks PRIVATE cxx_std_20)
target_link_libraries(bench_yardsticks PRIVATE attrition_warnings)

add_executable(bench_resources resources.cpp)
target_link_libraries(bench_resources PRIVATE attrition_warnings)

add_executable(bench_allocations allocations.cpp)
target_include_directories(bench_allocations PRIVATE ${PROJECT_SOURCE_DIR}/engine/src)
target_link_libraries(bench_allocations PRIVATE attrition::engine attrition_warnings)
