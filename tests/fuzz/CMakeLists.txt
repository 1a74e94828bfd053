# libFuzzer programs for the two readers. scripts/fuzz builds and runs them.
foreach(name tour_reader journal_reader)
  add_executable(fuzz_${name} ${name}.cpp)
  target_link_libraries(fuzz_${name} PRIVATE mkt::merge)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  mkt_warnings(fuzz_${name})
endforeach()
