include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(hwy)
include("${CMAKE_CURRENT_LIST_DIR}/mkt-targets.cmake")
