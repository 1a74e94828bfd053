# The two promises: scripts that follow a release's manual keep working, and what it stored still opens.
# A release's folder holds what that release itself wrote, and is never changed.
mkt_test(compat
  SOURCES
    stored_by_release_test.cpp
  LIBRARIES mkt::test_process
)

foreach(release 0.1.0 75e981c f55b914)
  add_test(NAME Release.ItsCommandsFlagsAndJsonStillHold/${release}
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/interface $<TARGET_FILE:mkt>
            ${CMAKE_CURRENT_SOURCE_DIR}/${release}/interface.txt
  )
endforeach()
