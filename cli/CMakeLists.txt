find_package(CLI11 REQUIRED)

add_executable(mkt
  advice.cpp
  audit.cpp
  board_list.cpp
  certifying.cpp
  count_table.cpp
  part_receipts_report.cpp
  estimate.cpp
  exhibits.cpp
  failure.cpp
  find.cpp
  find_report.cpp
  gap_commands.cpp
  main.cpp
  manual.cpp
  merge.cpp
  output_file.cpp
  parser.cpp
  problem_options.cpp
  processes.cpp
  progress.cpp
  prove.cpp
  report.cpp
  run.cpp
  run_request.cpp
  show.cpp
  status.cpp
  stop.cpp
  table.cpp
  tour_choice.cpp
  tour_files.cpp
  unit_report.cpp
  units.cpp
  verify.cpp
  wording.cpp
  work_options.cpp
)
target_link_libraries(mkt PRIVATE
  mkt::mpi
  mkt::runner
  CLI11::CLI11
  fmt::fmt
)
set_target_properties(mkt PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
mkt_warnings(mkt)
add_dependencies(mkt mkt-check)

# Keep it optimised, though it runs once: the linker may take its copies of the standard library's
# templates for the whole program.
set_source_files_properties(parser.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
