#include "game/cli/difference_report.h"

#include "support/log.h"
#include "support/text.h"

#include <fmt/format.h>

namespace riposte::game {
namespace {

std::span<const FieldDifference> first_fields(const DifferenceReport& report, std::size_t most) {
    return std::span(report.fields).first(std::min(most, report.fields.size()));
}

Json field_json(const FieldDifference& field) {
    const bool owned = field.fighter != 0;
    return {{"fighter", owned ? Json(field.fighter) : Json()},
            {"entity", owned ? Json(field.entity) : Json()},
            {"field", field.field},
            {"path", field.path},
            {"a", field.a},
            {"b", field.b}};
}

Json difference_json(const DifferenceReport& report) {
    constexpr std::size_t most_fields = 1000;
    Json json{{"tick", report.tick.value}};
    if (!report.fields.empty()) {
        json.update(field_json(report.fields[0]));
    }
    json.update({{"hash_a", hash_text(report.hash_a)},
                 {"hash_b", hash_text(report.hash_b)},
                 {"fields_differing", report.fields.size()},
                 {"fields", json_list(first_fields(report, most_fields), field_json)},
                 {"notes", report.notes}});
    return json;
}

std::string difference_text(const DifferenceReport& report, std::string_view a,
                            std::string_view b) {
    constexpr std::size_t most_lines = 12;
    std::string text =
        fmt::format("first difference on tick {} ({} vs {})", report.tick.value, a, b);
    for (const std::string& note : report.notes) {
        text += '\n' + printable(note);
    }
    for (const FieldDifference& field : first_fields(report, most_lines)) {
        text += "\n  " + describe_difference(field);
    }
    if (report.fields.size() > most_lines) {
        text += fmt::format("\n  and {} more fields", report.fields.size() - most_lines);
    }
    text += fmt::format("\n  hash: {} vs {}", hash_text(report.hash_a), hash_text(report.hash_b));
    return text;
}

} // namespace

std::string_view status_of(const Judgement& judgement) {
    switch (judgement.code) {
    case ExitCode::done:
        return "equal";
    case ExitCode::incomplete:
        return "incomplete";
    case ExitCode::other_version:
        return "other_version";
    default:
        return "differs";
    }
}

ExitCode print_judgement(const Arguments& arguments, const Judgement& judgement,
                         const std::string& text, Json report) {
    if (!arguments.has("--json")) {
        print_line(text + judgement.text);
        return judgement.code;
    }
    report.update(judgement.details);
    print_line(json_line(report));
    if (judgement.code != ExitCode::done) {
        log_warning(judgement.text);
    }
    return judgement.code;
}

Judgement as_judgement(const DifferenceReport& report, std::string_view a, std::string_view b) {
    return {ExitCode::failed, difference_text(report, a, b), difference_json(report)};
}

} // namespace riposte::game
