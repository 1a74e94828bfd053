#pragma once

#include "cli/command.h"
#include "runner/audit_result.h"

namespace mkt::cli {

/// Prints the result of an audit.
ExitCode report_audit(const AuditResult& result, bool as_json);

}  // namespace mkt::cli
