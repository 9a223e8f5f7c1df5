#include "support/yaml/reader.h"

#include "support/lists.h"
#include "support/spelling.h"
#include "support/yaml/scalars.h"

#include <algorithm>
#include <fmt/format.h>
#include <unordered_set>

namespace riposte::yaml {
namespace {

struct Reading {
    Names& names;
    Report& report;
    std::unordered_set<std::string> brought_in; // new names; no others are measured by them
};

// A value as it is written. `at` is its key's, where it has one.
struct Written {
    const Node& node;
    Position at;
    std::string path;
};

Value read_value(const Type& type, const Written& written, Reading& reading);

Value refuse(const Written& written, std::string message, Reading& reading) {
    const Position at = written.node.kind == NodeKind::scalar ? written.node.at : written.at;
    reading.report.error(at, written.path, std::move(message));
    return {};
}

Value wrong_shape(const Type& type, const Written& written, Reading& reading) {
    const Node& node = written.node;
    std::string message = "expected " + describe(type);
    if (is_blank(node)) {
        message += ", but there is no value; outside quotes, # begins a comment";
    } else if (node.kind == NodeKind::scalar) {
        message += ", not " + in_quotes(node.text);
    } else if (type.kind == Kind::text) {
        message += "; put quotes round text that has a colon in it, or begins with { or [";
    } else if (type.kind == Kind::list) {
        message += "; begin each entry with a dash, or write them in [ ]";
    } else {
        message += node.kind == NodeKind::list ? ", not a list" : ", not keys and values";
    }
    return refuse(written, std::move(message), reading);
}

using FirstUses = std::unordered_map<std::string, Position>;

// False, with an error, for a name whose identity has been met before.
bool is_first_use(FirstUses& uses, const std::string& identity, std::string_view name,
                  const Written& written, Report& report) {
    const auto [use, is_new] = uses.emplace(identity, written.at);
    if (const Position first = use->second; !is_new) {
        const std::string file =
            first.file == written.at.file ? "" : " of " + std::string(first.file);
        report.error(written.at, written.path,
                     fmt::format("{} is given twice, on line {}{} and on line {}; keep one{}",
                                 in_quotes(name), first.line, file, written.at.line,
                                 name == "id" ? ", or begin a new entry with a dash" : ""));
    }
    return is_new;
}

// An open reference may bring in a name, but one that is nearly a known name is a typo.
bool bring_in(const NameSet* set, const std::string& name, const Written& written,
              Reading& reading) {
    const std::string meant = near_miss(name, reading.names.ids(set));
    if (!is_id(name) || (!meant.empty() && !reading.brought_in.contains(meant)) ||
        reading.brought_in.size() >= max_rows) {
        return false;
    }
    reading.names.add(set, name);
    reading.brought_in.insert(name);
    reading.report.warning(written.node.at, written.path,
                           fmt::format("{} {}", in_quotes(name), set->if_new));
    return true;
}

Value read_reference(const Type& type, const Written& written, Reading& reading) {
    const std::string name(trimmed(written.node.text));
    const Names& names = reading.names;
    if (!names.row_of(type.names, name) &&
        !(type.open && bring_in(type.names, name, written, reading))) {
        return refuse(written,
                      fmt::format("unknown {} {}; {}", type.names->noun, in_quotes(name),
                                  suggestion(name, names.ids(type.names))),
                      reading);
    }
    const int row = *names.row_of(type.names, name);
    return {
        .type = &type, .number = row, .text = names.ids(type.names)[static_cast<std::size_t>(row)]};
}

// In brackets, [1, 1,5] is three numbers, but may have been meant as two.
bool may_have_decimal_comma(const Type& type, const Node& list) {
    const Kind kind = type.parts.front().kind;
    if (!list.flow || (kind != Kind::number && kind != Kind::real)) {
        return false;
    }
    std::size_t tight = 0;
    for (std::size_t next = 1; next < list.items.size(); ++next) {
        const Node& before = *list.items[next - 1];
        const int end = before.at.column + static_cast<int>(before.text.size());
        tight += list.items[next]->at.column == end + 1 ? 1U : 0U;
    }
    return tight > 0 && tight + 1 < list.items.size();
}

Value read_list(const Type& type, const Written& written, Reading& reading) {
    const bool defines = type.names != nullptr;
    const std::vector<const Node*> items = entries_of(written.node);
    const std::string_view on_commas =
        may_have_decimal_comma(type, written.node) ? "; for a decimal comma, write a point" : "";
    if (items.size() < static_cast<std::size_t>(type.least) ||
        items.size() > static_cast<std::size_t>(type.most)) {
        return refuse(
            written,
            fmt::format("expected {}; this has {}{}", describe(type), items.size(), on_commas),
            reading);
    }
    if (type.form.empty() && !on_commas.empty()) {
        reading.report.warning(
            written.at, written.path,
            fmt::format("this is read as {} numbers{}, and otherwise space the commas alike",
                        items.size(), on_commas));
    }
    Value list{.type = &type};
    FirstUses uses;
    for (std::size_t position = 0; position < items.size(); ++position) {
        const Node& node = *items[position];
        const Type& part = type.parts[type.form.empty() ? 0 : position];
        const bool of_names =
            !type.open && (part.kind == Kind::reference || part.kind == Kind::keyword);
        const std::string label = defines || of_names ? label_of(node, type) : "";
        const Written entry{node, node.at,
                            label.empty() ? path_to(written.path, position)
                                          : path_to(written.path, label)};
        const bool is_new =
            label.empty() || is_first_use(uses, canonical_id(label), label, entry, reading.report);
        Value item = read_value(part, entry, reading);
        if (item.type == nullptr && !type.form.empty()) {
            list.type = nullptr;
        }
        item.slot = defines ? reading.names.row_of(type.names, label).value_or(-1) : -1;
        if (!defines || (is_new && item.slot >= 0)) {
            list.items.push_back(std::move(item));
        }
    }
    return list;
}

Value read_dictionary(const Type& type, const Written& written, Reading& reading) {
    if (written.node.entries.size() > static_cast<std::size_t>(type.most)) {
        return refuse(written, fmt::format("expected at most {} keys", type.most), reading);
    }
    Value dictionary{.type = &type};
    FirstUses uses;
    for (const Entry& entry : written.node.entries) {
        const Node key_node{NodeKind::scalar, entry.at, entry.key};
        const Written key_written{key_node, entry.at, path_to(written.path, entry.key)};
        const Value key = read_value(type.parts[0], key_written, reading);
        if (key.type == nullptr ||
            !is_first_use(uses, canonical_id(key.text), entry.key, key_written, reading.report)) {
            continue;
        }
        Value item = read_value(type.parts[1],
                                {*entry.value, entry.at, path_to(written.path, key.text)}, reading);
        item.name = key.text;
        item.slot = key.number;
        dictionary.items.push_back(std::move(item));
    }
    std::ranges::sort(dictionary.items, {}, &Value::name);
    return dictionary;
}

std::string unknown_key(const Record& record, const Node& map, const Entry& entry,
                        const Names& names) {
    std::vector<std::string> known;
    for (const Key& key : record.keys) {
        if (!contains(known, key.name)) {
            known.emplace_back(key.name);
        }
    }
    std::string advice = suggestion(entry.key, known);
    const auto holds_it = [&](const Key& key) {
        return key.type.kind == Kind::dictionary &&
               names.row_of(key.type.parts[0].names, entry.key);
    };
    if (entry.key.find(':') != std::string::npos) {
        advice = "a colon needs a space after it";
    } else if (const auto home = std::ranges::find_if(record.keys, holds_it);
               home != record.keys.end()) {
        advice = fmt::format("it goes under {0}, as {0}.{1}", home->name, entry.key);
    } else if (map.flow && is_blank(*entry.value)) {
        advice = "inside { }, put quotes round text that has a comma in it";
    }
    return fmt::format("unknown key {}; {}", in_quotes(entry.key), advice);
}

// The record's entries by the name of their key, less the unknown and the repeated.
using Fields = std::unordered_map<std::string_view, const Entry*>;

Fields sort_fields(const Record& record, const Written& written, Reading& reading) {
    Fields fields;
    FirstUses uses;
    for (const Entry& entry : written.node.entries) {
        const Key* key = find_key(record, entry.key);
        const Written field{*entry.value, entry.at,
                            path_to(written.path, entry.key.substr(0, max_id_bytes))};
        if (key == nullptr) {
            reading.report.error(entry.at, field.path,
                                 unknown_key(record, written.node, entry, reading.names));
        } else if (is_first_use(uses, std::string(key->name), key->name, field, reading.report)) {
            fields.emplace(key->name, &entry);
        }
    }
    return fields;
}

// The selector's bit, or 0 if it cannot be read.
std::uint32_t kind_bit(const Record& record, const Fields& fields) {
    const auto selector = fields.find(record.selector);
    if (selector == fields.end()) {
        return 1;
    }
    const Scalar kind =
        read_scalar(find_key(record, record.selector)->type, selector->second->value->text);
    return kind.complaint.empty() ? 1U << static_cast<unsigned>(kind.number) : 0;
}

void refuse_leftovers(const Record& record, const Fields& leftovers, const Written& written,
                      Report& report) {
    for (const auto& [name, entry] : leftovers) {
        Key all_variants{};
        for (const Key& key : record.keys) {
            all_variants.kinds |= key.name == name ? key.kinds : 0;
        }
        report.error(entry->at, path_to(written.path, name),
                     fmt::format("{} does nothing unless {} is {}", in_quotes(name),
                                 record.selector, kinds_of(record, all_variants)));
    }
}

Value read_record(const Type& type, const Written& written, Reading& reading) {
    const Record& record = *type.record;
    if (written.node.kind == NodeKind::scalar) {
        const Node map{.kind = NodeKind::map,
                       .at = written.node.at,
                       .entries = {{std::string(record.shorthand), written.at, &written.node}}};
        return read_record(type, {map, written.at, written.path}, reading);
    }
    Fields fields = sort_fields(record, written, reading);
    const std::uint32_t kind = kind_bit(record, fields);
    Value result{.type = &type};
    for (const Key& key : record.keys) {
        if (key.kinds != 0 && (key.kinds & kind) == 0) {
            continue;
        }
        const auto field = fields.extract(key.name);
        if (field.empty() && key.is_required) {
            reading.report.error(written.at, path_to(written.path, key.name),
                                 fmt::format("this {} needs {}: {}", record.name,
                                             in_quotes(key.name), describe(key.type)));
        } else if (!field.empty() && key.type.kind != Kind::ignored) {
            const Entry& entry = *field.mapped();
            Value& item = result.items.emplace_back(read_value(
                key.type, {*entry.value, entry.at, path_to(written.path, key.name)}, reading));
            item.key = &key;
            item.name = key.name;
        }
    }
    if (kind != 0) {
        refuse_leftovers(record, fields, written, reading.report);
    }
    return result;
}

bool has_shape(const Type& type, const Node& node) {
    const bool word = node.kind == NodeKind::scalar;
    switch (type.kind) {
    case Kind::list:
        return word ? type.form.empty() : node.kind != NodeKind::map;
    case Kind::record:
        return word ? !type.record->shorthand.empty() : node.kind != NodeKind::list;
    case Kind::dictionary:
        return !word && node.kind != NodeKind::list;
    default:
        return word;
    }
}

Value read_value(const Type& type, const Written& written, Reading& reading) {
    reading.report.mark(written.path, written.at, written.node.text);
    if (!has_shape(type, written.node)) {
        return wrong_shape(type, written, reading);
    }
    switch (type.kind) {
    case Kind::list:
        return read_list(type, written, reading);
    case Kind::record:
        return read_record(type, written, reading);
    case Kind::dictionary:
        return read_dictionary(type, written, reading);
    case Kind::reference:
        return read_reference(type, written, reading);
    default:
        break;
    }
    Scalar scalar = read_scalar(type, written.node.text);
    if (!scalar.complaint.empty()) {
        return refuse(written, std::move(scalar.complaint), reading);
    }
    return {.type = &type,
            .number = scalar.number,
            .real = scalar.real,
            .text = std::move(scalar.text)};
}

} // namespace

Value read_tree(const Type& type, const Node& root, Names& names, Report& report) {
    Reading reading{names, report};
    Value value = read_value(type, {root, root.at, ""}, reading);
    report.sort_places();
    return value;
}

Value read_text(const Type& type, std::string_view file, std::string_view bytes, Names names,
                NodePool& pool, Report& report) try {
    const Node* root = join_documents(parse_yaml(file, bytes, pool, report), pool, report);
    const Node blank{.at = {file, 1, 1}};
    return report.failed() ? Value{}
                           : read_tree(type, root != nullptr ? *root : blank, names, report);
} catch (const GiveUp&) {
    return {}; // the report says why
}

} // namespace riposte::yaml
