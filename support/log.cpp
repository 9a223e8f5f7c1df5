#include "support/log.h"

#include "support/text.h"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_color_sinks.h>

#include <cstdlib>

namespace riposte {
namespace {

spdlog::logger make_logger(const char* pattern) {
    spdlog::logger made("riposte", std::make_shared<spdlog::sinks::stderr_color_sink_mt>());
    made.set_pattern(pattern);
    if (const char* name = std::getenv("RIPOSTE_LOG")) {
        // spdlog reads a name that it does not know as "off", which would hide errors.
        const auto level = spdlog::level::from_str(name);
        if (level != spdlog::level::off || std::string_view(name) == "off") {
            made.set_level(level);
        }
    }
    return made;
}

void log_at(spdlog::level::level_enum level, std::string_view message) {
    static spdlog::logger logger = make_logger("%^%l%$: %v");
    logger.log(level, spdlog::string_view_t(printable_lines(message)));
}

} // namespace

void log_info(std::string_view message) {
    log_at(spdlog::level::info, message);
}

void log_warning(std::string_view message) {
    log_at(spdlog::level::warn, message);
}

void log_error(std::string_view message) {
    log_at(spdlog::level::err, message);
}

void log_labelled_errors(std::string_view lines) {
    make_logger("%v").log(spdlog::level::err, spdlog::string_view_t(printable_lines(lines)));
}

} // namespace riposte
