// Logs go to standard error, with control characters escaped. RIPOSTE_LOG sets the least level
// shown: info (the default), warning, error or off.
#pragma once

#include <string_view>

namespace riposte {

void log_info(std::string_view message);
void log_warning(std::string_view message);
void log_error(std::string_view message);
void log_labelled_errors(std::string_view lines); // which say "error" themselves

} // namespace riposte
