# attrition-table.wasm: only what playing a game needs, small enough for an embed's 250 KB.
#
# It compiles the engine's sources again, because the saving is in how they are compiled: all for
# size, and with no code to catch or unwind. A throw stops it, and the page loads the whole engine.

set(engine ${PROJECT_SOURCE_DIR}/engine)
add_executable(attrition_table table.cpp json.cpp omissions.cpp ../bindings.cpp)
set_target_properties(attrition_table PROPERTIES
  OUTPUT_NAME attrition-table SUFFIX .wasm UNITY_BUILD_MODE GROUP COMPILE_OPTIONS "" LINK_OPTIONS "")

# json.cpp and omissions.cpp stand in for these.
set(left_out "document/(json\\.|toml)|loader/warnings/|ruleset/reading/findings|compile/short_cuts")
foreach(folder document ruleset language compile state machine rules expedition loader observe
               bots text session views)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${engine}/src/${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/engine/src/(${left_out})")
  target_sources(attrition_table PRIVATE ${sources})
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${folder})
endforeach()

target_compile_features(attrition_table PRIVATE cxx_std_20)
target_compile_definitions(attrition_table PRIVATE ATTRITION_TABLE)
target_include_directories(attrition_table PRIVATE .. ${engine}/include ${engine}/src)
target_link_libraries(attrition_table PRIVATE attrition_warnings)

# With -Oz, older Emscriptens forbid all inlining. Here it is allowed where it clearly saves bytes.
target_compile_options(attrition_table PRIVATE
  -Oz -finline-functions "SHELL:-mllvm -inline-threshold=-30" -flto -fignore-exceptions -fno-rtti
  -fno-threadsafe-statics -fno-c++-static-destructors -msign-ext -mnontrapping-fptoint)
# Binaryen would fold a function into its only caller, which is smaller only until it is gzipped.
target_link_options(attrition_table PRIVATE
  -Oz -flto --no-entry -sSTANDALONE_WASM -Wl,--wrap=strtod,--wrap=snprintf ${stack}
  -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=20
  -sMALLOC=emmalloc -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=4MB)
