# It includes and links nothing of the rest. This build runs on any CPU; scripts/certify makes one
# for the CPU at hand, which is several times faster.
add_executable(mkt-check mkt-check.cpp)
set_target_properties(mkt-check PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
mkt_warnings(mkt-check)
