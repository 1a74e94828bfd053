# The settings that every target of the project shares.

function(mkt_warnings target)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow
                                           $<$<BOOL:${MKT_WERROR}>:-Werror>)
endfunction()

# mkt_library(NAME SOURCE...) makes the static library mkt_NAME, also known as mkt::NAME.
function(mkt_library name)
  add_library(mkt_${name} STATIC ${ARGN})
  add_library(mkt::${name} ALIAS mkt_${name})
  set_target_properties(mkt_${name} PROPERTIES EXPORT_NAME ${name})
  target_include_directories(mkt_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
  target_compile_features(mkt_${name} PUBLIC cxx_std_20)
  mkt_warnings(mkt_${name})
endfunction()
