cmake_minimum_required(VERSION 3.21)
project(duel LANGUAGES CXX)

set(ATTRITION_GIT "" CACHE STRING "Fetch Attrition from this git URL, rather than find it installed")
if(ATTRITION_GIT)
  include(FetchContent)
  FetchContent_Declare(attrition GIT_REPOSITORY ${ATTRITION_GIT} GIT_TAG main)
  FetchContent_MakeAvailable(attrition)
else()
  find_package(attrition REQUIRED)
endif()

add_executable(duel duel.cpp)
target_link_libraries(duel PRIVATE attrition::engine)
