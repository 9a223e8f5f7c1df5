#include "game/cli/sweep_reports.h"

#include "game/lab/sweep/report.h"
#include "game/lab/sweep/summary.h"
#include "support/files.h"
#include "support/log.h"

namespace riposte::game {

std::vector<Option> with_report_options(std::vector<Option> options) {
    options.push_back(json_option());
    options.push_back(atomic_output_option("--csv", "Write a row for each bot and value"));
    options.push_back(atomic_output_option("--fights", "Write a CSV row for each fight"));
    options.push_back(atomic_output_option("--html", "Write one self-contained page with charts"));
    return options;
}

void write_reports(const Sweep& sweep, const Arguments& arguments) {
    // Printed first, so that a full disk does not cost the whole sweep.
    print_line(arguments.has("--json") ? sweep_json(sweep) : sweep_text(sweep));
    if (values_changed_nothing(sweep)) {
        log_warning("every value of " + sweep.plan.varied_path +
                    " gave the same results, seed for seed; does this encounter use that key?");
    }
    for (const auto& [option, form] :
         {std::pair{"--csv", &sweep_csv}, {"--fights", &fights_csv}, {"--html", &sweep_html}}) {
        if (arguments.has(option)) {
            write_atomically(arguments.text(option), form(sweep));
        }
    }
}

} // namespace riposte::game
