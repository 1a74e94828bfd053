# mkt_embed(TARGET FUNCTION FILE...) compiles text files into the target, as the value of
# `std::string_view mkt::embedded::FUNCTION()`, so that mkt needs no files once it is built. A line
# break stands between each two.
function(mkt_embed target function first)
  file(READ "${first}" text)
  foreach(file IN LISTS ARGN)
    file(READ "${file}" more)
    string(APPEND text "\n${more}")
  endforeach()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${first}" ${ARGN})
  set(source "${CMAKE_CURRENT_BINARY_DIR}/embedded/${function}.cpp")
  file(WRITE "${source}.new"
    "#include \"catalogue/embedded.h\"\n"
    "std::string_view mkt::embedded::${function}() { return R\"embedded(${text})embedded\"; }\n")
  configure_file("${source}.new" "${source}" COPYONLY)
  target_sources(${target} PRIVATE "${source}")
endfunction()
