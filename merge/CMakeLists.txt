mkt_library(merge
  audited_share.cpp
  comparison.cpp
  coverage.cpp
  join.cpp
  summary.cpp
  survey.cpp
  unit_check.cpp
)
target_link_libraries(mkt_merge PUBLIC mkt::catalogue mkt::ledger PRIVATE fmt::fmt)
