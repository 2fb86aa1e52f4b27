file(GLOB bindings CONFIGURE_DEPENDS *.cpp)
add_executable(attrition_wasm ${bindings})
set_target_properties(attrition_wasm PROPERTIES OUTPUT_NAME attrition)
target_include_directories(attrition_wasm PRIVATE ${PROJECT_SOURCE_DIR}/engine/src)
target_link_libraries(attrition_wasm PRIVATE attrition::engine attrition_warnings)

target_compile_options(attrition_wasm PRIVATE -Oz)

# The stack's size has a new name, and a much smaller default, in later versions.
if(EMSCRIPTEN_VERSION VERSION_LESS 3.1.27)
  set(stack -sTOTAL_STACK=2MB)
else()
  set(stack -sSTACK_SIZE=2MB)
endif()

# Built for the web alone and handed its bytes by the wrapper, one module also runs in Node.
target_link_options(attrition_wasm PRIVATE
  --bind ${stack} -sENVIRONMENT=web,worker -sMODULARIZE -sEXPORT_ES6 -sINCOMING_MODULE_JS_API=instantiateWasm,locateFile
  -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=8MB)

add_subdirectory(table)
