// Each command is defined in the file of its name, and listed in main.cpp.
#pragma once

#include "cli/command.h"

namespace mkt::cli {

Command run_command();
Command find_command();
Command table_command();
Command units_command();
Command estimate_command();
Command status_command();
Command merge_command();
Command audit_command();
Command prove_command();
Command verify_command();
Command show_command();

}  // namespace mkt::cli
