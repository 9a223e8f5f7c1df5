// The schema accepts every form that the loader does, as an editor's YAML parser hands it over.
#include "game/content/keys/keys.h"
#include "game/content/manual.h"
#include "sim/narration/wording.h"
#include "sim/status_words.h"
#include "support/json.h"
#include "support/lists.h"
#include "support/spelling.h"
#include "support/text.h"

#include <algorithm>
#include <cctype>
#include <fmt/format.h>

namespace riposte::game {
namespace {

using namespace content;

std::string definition_name(const Record& record) {
    return replace_all(record.name, " ", "_");
}

std::string definition_address(const Record& record) {
    return &record == &pack_record() ? "#" : "#/definitions/" + definition_name(record);
}

// Matches the word in any letter case, with any dashes, underscores and spaces.
std::string any_spelling(std::string_view word) {
    return "[-_ ]*" + joined(squeezed(word), "", [](char letter) {
               return fmt::format("[{}{}][-_ ]*", letter, static_cast<char>(std::toupper(letter)));
           });
}

// Matches the start of any unsigned numeral that is above number / 10^decimals.
std::string numeral_above(int number, std::size_t decimals) {
    std::string digits = fmt::format("{:0{}}", number, decimals);
    digits.erase(0, number == 0 && decimals == 0 ? 1 : 0);
    const std::size_t whole = digits.size() - decimals;
    std::string pattern = fmt::format("0*([1-9]\\d{{{}}}", whole);
    std::string same;
    for (std::size_t place = 0; place < digits.size(); same += digits[place++]) {
        same += place == whole ? "\\." : "";
        if (digits[place] != '9') {
            pattern += fmt::format("|{}[{}-9]\\d{{{}}}", same, digits[place] - '0' + 1,
                                   place < whole ? whole - place - 1 : 0);
        }
    }
    return pattern + ')';
}

std::string numeral_within(const Type& type, std::size_t decimals) {
    std::string signs = fmt::format("\\+?(?!{})", numeral_above(type.most, decimals));
    if (type.least > 0) {
        signs += fmt::format("(?={})", numeral_above(type.least - 1, decimals));
    } else {
        signs += fmt::format("|[-\u2212](?!{})", numeral_above(-type.least, decimals));
    }
    // The loader takes 1.000 for a thousand written with a separator.
    return fmt::format(R"(({})(?=\.?\d){}\d*(\.\d{{0,{}}}0*)?)", signs,
                       decimals == 0 ? R"((?![1-9]\d*\.000(?!0)))" : "", decimals);
}

Json number_schema(const Type& type) {
    const std::size_t decimals = notation_of(type.unit).decimals;
    const bool kept_as_percent = type.unit == Unit::percent || decimals == 2;
    return {
        {"type", {decimals == 0 ? "integer" : "number", "string"}},
        {"minimum", Json::parse(as_written(type, type.least))},
        {"maximum", Json::parse(as_written(type, type.most))},
        {"pattern", fmt::format(R"(^\s*({}{})\s*$)", numeral_within(type, decimals),
                                kept_as_percent ? '|' + numeral_within(type, 0) + "\\s*%" : "")}};
}

// The plain spellings are there for an editor to offer.
Json word_schema(Json offered, const std::vector<std::string>& words) {
    const Json respelt{{"type", "string"},
                       {"pattern", "^(" + joined(words, "|", any_spelling) + ")$"}};
    return {{"anyOf", {Json{{"enum", std::move(offered)}}, respelt}}};
}

Json name_schema(const Type& type) {
    std::vector<std::string> words = mapped(type.words, &Word::name);
    if (type.names == &Table::line) {
        for (const sim::WordingLine& line : sim::wording_lines()) {
            words.emplace_back(line.name);
        }
    }
    const Json any_name{{"type", {"string", "integer", "boolean"}}, {"minLength", 1}};
    if (type.names == &Table::measure) { // or the pack's own name for a stat
        const auto name = [](sim::Measure measure) { return std::string(name_of(measure)); };
        return {
            {"anyOf", {Json{{"enum", json_list(sim::values_of<sim::Measure>, name)}}, any_name}}};
    }
    return words.empty() ? any_name : word_schema(json_list(words), words);
}

Json schema_of(const Type& type);

Json list_schema(const Type& type) {
    const Json part = schema_of(type.parts.front());
    Json list{{"items", part}, {"minItems", type.least}, {"maxItems", type.most}};
    if (!type.form.empty()) {
        list["type"] = "array";
        return list;
    }
    list["if"] = {{"type", type.least == 0 ? Json{"array", "null"} : Json("array")}};
    list["else"] = {{"type", {"string", "number", "boolean"}}, {"allOf", {part}}};
    return list;
}

Json schema_of(const Type& type) {
    constexpr std::string_view id_letter = R"([^\u0000-,./:-@\[-^`{-\u00bf\u2000-\u2fff])";
    switch (type.kind) {
    case Kind::number:
        return number_schema(type);
    case Kind::flag:
        return word_schema({true, false}, {"true", "false", "yes", "no", "on", "off"});
    case Kind::text:
        return {{"type", {"string", "number", "boolean"}}, {"maxLength", type.most}};
    case Kind::id:
        return {{"type", {"string", "integer", "boolean"}},
                {"pattern", fmt::format(R"(^\s*({0}{{1,{2}}}/)?{0}{{{1},{2}}}\s*$)", id_letter,
                                        type.least, type.most)}};
    case Kind::keyword:
    case Kind::reference:
        return name_schema(type);
    case Kind::colour:
        return {{"type", {"string", "integer"}}, {"pattern", R"(^\s*#?([0-9a-fA-F]{3}){1,2}\s*$)"}};
    case Kind::list:
        return list_schema(type);
    case Kind::record:
        return {{"allOf", {Json{{"$ref", definition_address(*type.record)}}}}};
    case Kind::dictionary:
        return {{"type", {"object", "null"}},
                {"propertyNames", schema_of(type.parts[0])},
                {"additionalProperties", schema_of(type.parts[1])}};
    case Kind::real: // no pack key is one
    case Kind::ignored:
        break;
    }
    return Json::object();
}

Json key_schema(const Record& record, const Key& key) {
    Json schema = schema_of(key.type);
    std::string description = fmt::format("{}.", key.meaning);
    if (key.kinds != 0) {
        description += fmt::format(" Only for {} {}.", record.selector, kinds_of(record, key));
    }
    if (!key.fallback.empty()) {
        description += fmt::format(" Default: {}.", key.fallback);
    }
    schema["description"] = description;
    return schema;
}

Json record_schema(const Record& record) {
    Json schema{{"description", record.meaning}, {"additionalProperties", false}};
    Json shapes{"object", "null"};
    for (const Key& key : record.keys) {
        const std::string name(key.name);
        if (std::ranges::count(record.keys, key.name, &Key::name) > 1) {
            schema["properties"][name]["anyOf"].push_back(key_schema(record, key));
        } else {
            schema["properties"][name] = key_schema(record, key);
        }
        const std::string respelt = fmt::format("^(?!{}$){}$", name, any_spelling(name));
        schema["patternProperties"][respelt]["$ref"] =
            definition_address(record) + "/properties/" + name;
        // Any one of a pack's files may hold its id.
        if (key.is_required && key.kinds == 0 && &record != &pack_record()) {
            Json either{{"anyOf", {Json{{"required", {name}}}, Json::object()}}};
            either["anyOf"][1]["not"]["propertyNames"]["not"]["pattern"] = respelt;
            schema["allOf"].push_back(either);
            shapes = "object";
        }
    }
    if (record.shorthand.empty()) {
        schema["type"] = shapes;
    } else {
        schema["if"]["type"] = shapes;
        schema["else"] = schema_of(find_key(record, record.shorthand)->type);
    }
    return schema;
}

} // namespace

std::string pack_json_schema() {
    Json schema{{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", "Riposte pack"}};
    schema.update(record_schema(pack_record()));
    for (const Record* record : all_records()) {
        if (record != &pack_record()) {
            schema["definitions"][definition_name(*record)] = record_schema(*record);
        }
    }
    return json_indented(schema);
}

} // namespace riposte::game
