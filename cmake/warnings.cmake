# attrition_warnings: the warnings that all of our own code is held to.

add_library(attrition_warnings INTERFACE)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  target_compile_options(attrition_warnings INTERFACE
    -Wall -Wextra -Wshadow -Wno-missing-field-initializers $<$<BOOL:${ATTRITION_WERROR}>:-Werror>)
endif()
