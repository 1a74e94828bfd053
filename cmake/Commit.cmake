# Run at every build: writes the release and the git commit of SOURCE into the header OUTPUT.
# The file is touched only when they change.

set(commit unknown)
if(EXISTS "${SOURCE}/.git")
  execute_process(
    COMMAND git describe --always --dirty --abbrev=12 --exclude=*
    WORKING_DIRECTORY "${SOURCE}"
    RESULT_VARIABLE failed OUTPUT_VARIABLE described OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
  if(NOT failed)
    set(commit "${described}")
  endif()
endif()

file(CONFIGURE OUTPUT "${OUTPUT}" CONTENT [[
#pragma once
#define MKT_RELEASE "@RELEASE@"
#define MKT_COMMIT "@commit@"
]] @ONLY)
