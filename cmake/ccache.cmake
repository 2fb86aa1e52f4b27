# Compiles through ccache where it is installed. Paths under the checkout are made relative, so
# that several checkouts share one cache.

find_program(ATTRITION_CCACHE ccache)
if(ATTRITION_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER
      ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1
      ${ATTRITION_CCACHE})
endif()
