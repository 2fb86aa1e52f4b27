# attrition-table.wasm: the runtime alone, small enough for an embed's 300 KB.
#
# It compiles the runtime's sources again, because the saving is in how they are compiled: all for
# size, and with no code to catch or unwind. A throw stops it, and the page loads the whole engine.

add_executable(attrition_table table.cpp host_json.cpp ../bindings.cpp)
attrition_add_runtime(attrition_table)
# host_json.cpp takes this file's place.
set_source_files_properties(${PROJECT_SOURCE_DIR}/engine/src/document/json.cpp PROPERTIES
  HEADER_FILE_ONLY ON)
set_target_properties(attrition_table PROPERTIES
  OUTPUT_NAME attrition-table SUFFIX .wasm COMPILE_OPTIONS "" LINK_OPTIONS "")

target_compile_definitions(attrition_table PRIVATE ATTRITION_TABLE)
target_include_directories(attrition_table PRIVATE ..)

# With -Oz, older Emscriptens forbid all inlining. Here it is allowed where it clearly saves bytes.
target_compile_options(attrition_table PRIVATE
  -Oz -finline-functions "SHELL:-mllvm -inline-threshold=5" "SHELL:-mllvm -inline-call-penalty=5"
  -flto -fignore-exceptions -fno-rtti -fno-threadsafe-statics -fno-c++-static-destructors
  -msign-ext -mnontrapping-fptoint -mbulk-memory)

# These optimisations copy code to make it faster.
foreach(option -jump-threading-threshold=0 -enable-pre=false -enable-load-pre=false -tail-dup-size=0)
  target_compile_options(attrition_table PRIVATE "SHELL:-mllvm ${option}")
  target_link_options(attrition_table PRIVATE -Wl,-mllvm,${option})
endforeach()

# The linker and Binaryen would fold a function into its only caller. Left apart, a template's many
# copies are merged or gzip well. Binaryen's second round lays out every function's branches afresh.
target_link_options(attrition_table PRIVATE
  -Oz -flto --no-entry -sSTANDALONE_WASM ${stack}
  -Wl,-mllvm,-inline-threshold=-20000
  -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=20,--flatten,--rereloop,-Oz,-Oz
  -sMALLOC=emmalloc -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=4MB)
# The page provides what host_json.cpp imports.
target_link_options(attrition_table PRIVATE -sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0)
