#include "game/cli/difference_report.h"

#include "support/lists.h"
#include "support/text.h"

#include <fmt/core.h>

namespace riposte::game {
namespace {

std::span<const FieldDifference> first_fields(const DifferenceReport& report, std::size_t most) {
    return std::span(report.fields).first(std::min(most, report.fields.size()));
}

std::string field_json(const FieldDifference& field) {
    const bool owned = field.fighter != 0;
    return fmt::format(R"("fighter": {}, "entity": {}, "field": {}, "path": {}, "a": {}, "b": {})",
                       owned ? std::to_string(field.fighter) : "null",
                       owned ? json_string(field.entity) : "null", json_string(field.field),
                       json_string(field.path), field.a, field.b);
}

} // namespace

std::string difference_json(const DifferenceReport& report) {
    constexpr std::size_t most_fields = 1000;
    const std::string fields =
        json_array(first_fields(report, most_fields),
                   [](const FieldDifference& field) { return '{' + field_json(field) + '}'; });
    return fmt::format(R"("tick": {}, {}"hash_a": "{}", "hash_b": "{}", "fields_differing": {}, )"
                       R"("fields": {}, "notes": {})",
                       report.tick.value,
                       report.fields.empty() ? "" : field_json(report.fields[0]) + ", ",
                       hash_text(report.hash_a), hash_text(report.hash_b), report.fields.size(),
                       fields, json_array(report.notes, json_string));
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

} // namespace riposte::game
