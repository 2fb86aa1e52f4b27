# The embeds' small modules, each small enough for a figure's 300 KB. attrition-table.wasm is the
# runtime alone, and attrition-chart.wasm is the same with `simulate`.
#
# They compile the engine's sources again, because the saving is in how they are compiled: all for
# size, and with no code to catch or unwind. A throw stops them, and the page loads the whole engine.

set(src ${PROJECT_SOURCE_DIR}/engine/src)
set_directory_properties(PROPERTIES COMPILE_OPTIONS "" LINK_OPTIONS "")
add_compile_definitions(ATTRITION_TABLE)
include_directories(..)

# With -Oz, older Emscriptens forbid all inlining. Here it is allowed where it clearly saves bytes.
add_compile_options(
  -Oz -finline-functions "SHELL:-mllvm -inline-threshold=5" "SHELL:-mllvm -inline-call-penalty=5"
  -flto -fignore-exceptions -fno-rtti -fno-threadsafe-statics -fno-c++-static-destructors
  -msign-ext -mnontrapping-fptoint -mbulk-memory)

# These optimisations copy code to make it faster.
foreach(option -jump-threading-threshold=0 -enable-pre=false -enable-load-pre=false -tail-dup-size=0)
  add_compile_options("SHELL:-mllvm ${option}")
  add_link_options(-Wl,-mllvm,${option})
endforeach()

# The linker and Binaryen would fold a function into its only caller. Left apart, a template's many
# copies are merged or gzip well. Binaryen's second round lays out every function's branches afresh.
add_link_options(
  -Oz -flto --no-entry -sSTANDALONE_WASM ${stack}
  -Wl,-mllvm,-inline-threshold=-20000
  -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=20,--flatten,--rereloop,-Oz,-Oz
  -sMALLOC=emmalloc -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=4MB)
# The page provides what host_json.cpp imports. Calling anything else that is missing stops a module.
add_link_options(-sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0)
# table.cpp replaces a function of the C++ library, whose file later versions link for other reasons.
if(EMSCRIPTEN_VERSION VERSION_GREATER_EQUAL 4)
  add_link_options(-Wl,--allow-multiple-definition)
endif()

add_library(attrition_small OBJECT table.cpp host_json.cpp ../bindings.cpp)
attrition_add_runtime(attrition_small)
# host_json.cpp takes their place.
set_source_files_properties(${src}/document/json.cpp ${src}/document/json_real.cpp PROPERTIES
  HEADER_FILE_ONLY ON)

add_executable(attrition_table $<TARGET_OBJECTS:attrition_small>)

# The linker leaves out the other questions, which api/questions.cpp also reads.
file(GLOB simulating CONFIGURE_DEPENDS ${src}/lab/*.cpp ${src}/lab/report/*.cpp)
list(APPEND simulating ${src}/lab/questions/simulate.cpp ${src}/learning/handicap.cpp)
set_source_files_properties(${simulating} PROPERTIES UNITY_GROUP lab)
add_executable(attrition_chart $<TARGET_OBJECTS:attrition_small>
  chart.cpp ../study_bindings.cpp ${src}/api/questions.cpp ${simulating})
attrition_add_folders(attrition_chart)

foreach(module table chart)
  set_target_properties(attrition_${module} PROPERTIES OUTPUT_NAME attrition-${module} SUFFIX .wasm)
endforeach()
