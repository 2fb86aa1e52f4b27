# attrition_warnings: the warnings that all of our own code is held to.

add_library(attrition_warnings INTERFACE)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  target_compile_options(attrition_warnings INTERFACE
    -Wall -Wextra -Wshadow -Wno-missing-field-initializers $<$<BOOL:${ATTRITION_WERROR}>:-Werror>)
endif()
# g++ 12 sees an overlapping copy in every `"text" + std::string`.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  target_compile_options(attrition_warnings INTERFACE -Wno-restrict)
endif()
