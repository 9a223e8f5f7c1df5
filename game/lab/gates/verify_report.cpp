#include "game/lab/gates/verify.h"
#include "game/lab/names.h"
#include "game/lab/table.h"
#include "support/json.h"
#include "support/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace riposte::game {
namespace {

std::string finding_text(const Finding& finding) {
    return finding.text + (finding.times > 1 ? fmt::format(" [{} times]", finding.times) : "");
}

std::string verdict_line(const Verdict& verdict) {
    if (!verdict.exempt.empty()) {
        return fmt::format("  exempt {:<10} {}\n", sim::name_of(verdict.gate), verdict.exempt);
    }
    return fmt::format("  {:<6} {:<10} {:>6} {:<6}  {}\n", passed(verdict) ? "ok" : "FAIL",
                       sim::name_of(verdict.gate), verdict.checked, verdict.unit,
                       printable(verdict.detail));
}

std::string finding_lines(const std::vector<Verdict>& verdicts, std::string_view label,
                          std::vector<Finding> Verdict::*findings) {
    std::string text;
    for (const Verdict& verdict : verdicts) {
        for (const Finding& finding : verdict.*findings) {
            text +=
                printable(fmt::format("{} {} / {}, {}: {}", label, verdict.pack, verdict.encounter,
                                      sim::name_of(verdict.gate), finding_text(finding))) +
                '\n';
        }
    }
    return text.empty() ? "" : '\n' + text;
}

struct GateTotal {
    int held = 0;
    int failed = 0;
    int exempt = 0;
    std::int64_t checked = 0;
    std::string unit;
};

std::string totals_text(const std::vector<Verdict>& verdicts) {
    std::array<GateTotal, sim::count_of<Gate>> totals;
    for (const Verdict& verdict : verdicts) {
        GateTotal& total = totals[sim::index_of(verdict.gate)];
        ++(!verdict.exempt.empty() ? total.exempt : passed(verdict) ? total.held : total.failed);
        total.checked += verdict.checked;
        total.unit = verdict.unit.empty() ? total.unit : verdict.unit;
    }
    TextTable table{{"gate", "held", "failed", "exempt", "checked"}};
    for (std::size_t gate = 0; gate < totals.size(); ++gate) {
        const GateTotal& total = totals[gate];
        if (total.held + total.failed + total.exempt > 0) {
            table.push_back({name_at<Gate>(gate), std::to_string(total.held),
                             std::to_string(total.failed), std::to_string(total.exempt),
                             fmt::format("{} {:<6}", total.checked, total.unit)});
        }
    }
    return aligned_text(table);
}

std::string conclusion_of(const std::vector<Verdict>& verdicts, Plant plant) {
    if (went_uncaught(plant, verdicts)) {
        return "The planted fault was not caught, so nothing is proved.";
    }
    if (all_hold(verdicts)) {
        return "All gates hold.";
    }
    const auto failed = std::ranges::count_if(verdicts, [](const Verdict& verdict) {
        return verdict.exempt.empty() && !passed(verdict);
    });
    return failed > 0 ? fmt::format("{} failed.", failed)
                      : "No gate applied, so nothing is proved.";
}

Json verdict_json(const Verdict& verdict) {
    Json json{{"name", sim::name_of(verdict.gate)},
              {"pack", verdict.pack},
              {"encounter", verdict.encounter}};
    if (!verdict.exempt.empty()) {
        json["reason"] = verdict.exempt;
        return json;
    }
    json.update({{"passed", passed(verdict)},
                 {"checked", verdict.checked},
                 {"unit", verdict.unit},
                 {"detail", verdict.detail},
                 {"figures", Json::object()},
                 {"faults", json_list(verdict.faults, finding_text)},
                 {"warnings", json_list(verdict.warnings, finding_text)}});
    for (const auto& [name, value] : verdict.figures) {
        const auto whole = static_cast<std::int64_t>(value); // so that a count is 3, not 3.0
        json["figures"][name] = static_cast<double>(whole) == value ? Json(whole) : Json(value);
    }
    return json;
}

} // namespace

std::string verdicts_text(const std::vector<Verdict>& verdicts, Plant plant) {
    std::string text;
    std::string heading;
    for (const Verdict& verdict : verdicts) {
        if (std::string ours = verdict.pack + " / " + verdict.encounter; ours != heading) {
            heading = std::move(ours);
            text += printable(heading) + '\n';
        }
        text += verdict_line(verdict);
    }
    return text + finding_lines(verdicts, "warning:", &Verdict::warnings) +
           finding_lines(verdicts, "FAIL", &Verdict::faults) + '\n' + totals_text(verdicts) + '\n' +
           conclusion_of(verdicts, plant);
}

std::string verdicts_json(const std::vector<Verdict>& verdicts) {
    Json report{
        {"passed", all_hold(verdicts)}, {"gates", Json::array()}, {"exempt", Json::array()}};
    for (const Verdict& verdict : verdicts) {
        report[verdict.exempt.empty() ? "gates" : "exempt"].push_back(verdict_json(verdict));
    }
    return json_line(report);
}

} // namespace riposte::game
