#include "game/content/keys/keys.h"
#include "game/content/manual.h"
#include "sim/narration/wording.h"

#include <algorithm>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace riposte::game::content {
namespace {

using Json = nlohmann::ordered_json;

std::string definition_name(const Record& record) {
    std::string name(record.name);
    std::ranges::replace(name, ' ', '_');
    return name;
}

Json schema_of(const Type& type);

Json number_schema(const Type& type) {
    return {{"type", decimals_of(type.unit) == 0 ? "integer" : "number"},
            {"minimum", Json::parse(as_written(type, type.least))},
            {"maximum", Json::parse(as_written(type, type.most))}};
}

Json word_schema(const Type& type) {
    Json words = Json::array();
    for (const Word& word : type.words) {
        words.push_back(word.name);
    }
    if (type.table == Table::line) {
        for (const sim::WordingLine& line : sim::wording_lines()) {
            words.push_back(line.name);
        }
    }
    return words.empty() ? Json{{"type", "string"}} : Json{{"enum", words}};
}

Json list_schema(const Type& type) {
    const Type& part = type.parts.front();
    Json list{{"type", "array"},
              {"items", schema_of(part)},
              {"minItems", type.least},
              {"maxItems", type.most}};
    if (!type.form.empty() || (part.record != nullptr && part.record->shorthand.empty())) {
        return list;
    }
    const Type& word =
        part.record != nullptr ? find_key(*part.record, part.record->shorthand)->type : part;
    return {{"anyOf", {list, schema_of(word)}}};
}

Json schema_of(const Type& type) {
    switch (type.kind) {
    case Kind::number:
        return number_schema(type);
    case Kind::flag:
        return {{"type", "boolean"}};
    case Kind::text:
    case Kind::id:
        return {{"type", "string"}, {"minLength", type.least}, {"maxLength", type.most}};
    case Kind::keyword:
    case Kind::reference:
        return word_schema(type);
    case Kind::colour:
        return {{"type", "string"}, {"pattern", "^#?([0-9a-fA-F]{3}){1,2}$"}};
    case Kind::list:
        return list_schema(type);
    case Kind::record:
        return {{"allOf", {Json{{"$ref", "#/definitions/" + definition_name(*type.record)}}}}};
    case Kind::dictionary:
        return {{"type", "object"},
                {"propertyNames", schema_of(type.parts[0])},
                {"additionalProperties", schema_of(type.parts[1])}};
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

Json object_schema(const Record& record) {
    Json schema{{"type", "object"},
                {"description", record.meaning},
                {"additionalProperties", false},
                {"properties", Json::object()}};
    for (const Key& key : record.keys) {
        Json& property = schema["properties"][std::string(key.name)];
        if (std::ranges::count(record.keys, key.name, &Key::name) > 1) {
            property["anyOf"].push_back(key_schema(record, key));
        } else {
            property = key_schema(record, key);
        }
        if (key.is_required && key.kinds == 0) {
            schema["required"].push_back(key.name);
        }
    }
    return schema;
}

} // namespace
} // namespace riposte::game::content

namespace riposte::game {

std::string pack_json_schema() {
    using namespace content;
    Json schema{{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", "Riposte pack"}};
    schema.update(object_schema(pack_record()));
    schema.erase("required"); // any one of a pack's files may hold its id
    for (const Record* record : all_records()) {
        if (record == &pack_record()) {
            continue;
        }
        Json definition = object_schema(*record);
        if (!record->shorthand.empty()) {
            definition = {
                {"anyOf", {definition, schema_of(find_key(*record, record->shorthand)->type)}}};
        }
        schema["definitions"][definition_name(*record)] = definition;
    }
    return schema.dump(2);
}

} // namespace riposte::game
