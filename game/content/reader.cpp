#include "game/content/reader.h"

#include "game/content/scalars.h"
#include "game/content/spelling.h"

#include <algorithm>
#include <fmt/core.h>
#include <unordered_set>

namespace riposte::game::content {
namespace {

struct Reading {
    Names& names;
    Report& report;
    std::unordered_set<std::string> brought_in; // new names; no others are measured by them
};

// A value as it is written. `spot` is its key's, where it has one.
struct Written {
    const YamlNode& node;
    Spot spot;
    std::string path;
};

Value read_value(const Type& type, const Written& written, Reading& reading);

Value refuse(const Written& written, std::string message, Reading& reading) {
    const Spot spot = written.node.kind == NodeKind::scalar ? written.node.spot : written.spot;
    reading.report.error(spot, written.path, std::move(message));
    return {};
}

Value wrong_shape(const Type& type, const Written& written, Reading& reading) {
    const YamlNode& node = written.node;
    std::string message = "expected " + describe(type);
    if (node.kind == NodeKind::comment) {
        message += ", but # begins a comment here; put the value in quotes";
    } else if (node.kind == NodeKind::nothing) {
        message += ", but there is no value";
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

std::string twice(std::string_view what, Spot first, Spot second) {
    const std::string file = first.file == second.file ? "" : fmt::format(" of {}", first.file);
    return fmt::format("{} is given twice, on line {}{} and on line {}; keep one{}",
                       in_quotes(what), first.line, file, second.line,
                       what == "id" ? ", or begin a new entry with a dash" : "");
}

// Remembers where each name was first met, and reports the ones that come again.
class Repeats {
public:
    bool is_new(const std::string& identity, std::string_view name, const Written& written,
                Report& report) {
        const auto [first, added] = seen_.emplace(identity, written.spot);
        if (!added) {
            report.error(written.spot, written.path, twice(name, first->second, written.spot));
        }
        return added;
    }

private:
    std::unordered_map<std::string, Spot> seen_;
};

// Tags and damage types are open to packs, but one that is nearly a known name is a slip.
bool bring_in(Table table, const std::string& name, const Written& written, Reading& reading) {
    const std::string meant = near_miss(name, reading.names.ids(table));
    if (!is_id(name) || (!meant.empty() && !reading.brought_in.contains(meant)) ||
        reading.brought_in.size() >= max_rows) {
        return false;
    }
    reading.names.add(table, name);
    reading.brought_in.insert(name);
    reading.report.warning(written.node.spot, written.path,
                           in_quotes(name) +
                               (table == Table::tag
                                    ? " does nothing: it is not a bias, nor listed under "
                                      "backline_tags or protector_tags"
                                    : " is a new damage type; if that is meant, list it under "
                                      "damage_types"));
    return true;
}

Value refuse_unknown(Table table, const std::string& name, const Written& written,
                     Reading& reading) {
    const std::vector<std::string>& known = reading.names.ids(table);
    std::string message = fmt::format("unknown {} {}", noun_of(table), in_quotes(name));
    // After a syntax error, a list of the choices might lack the one that is meant.
    if (!reading.report.skipped_any() || !near_miss(name, known).empty()) {
        message += "; " + suggestion(name, known);
    }
    return refuse(written, std::move(message), reading);
}

Value read_reference(const Type& type, const Written& written, Reading& reading) {
    const std::string name(trimmed(written.node.text));
    if (!reading.names.row_of(type.table, name)) {
        if (reading.report.may_have_skipped(name)) {
            reading.report.put_in_doubt(written.path);
            return {};
        }
        if (!type.open || !bring_in(type.table, name, written, reading)) {
            return refuse_unknown(type.table, name, written, reading);
        }
    }
    const int row = *reading.names.row_of(type.table, name);
    return {.type = &type,
            .number = row,
            .text = reading.names.ids(type.table)[static_cast<std::size_t>(row)]};
}

// In brackets, [1, 1,5] is three numbers, and was surely meant as two.
bool has_decimal_comma(const Type& type, const YamlNode& list) {
    if (!list.flow || type.parts.front().kind != Kind::number ||
        (!type.form.empty() && list.items.size() <= static_cast<std::size_t>(type.most))) {
        return false;
    }
    std::size_t tight = 0;
    for (std::size_t next = 1; next < list.items.size(); ++next) {
        const YamlNode& before = *list.items[next - 1];
        const int end = before.spot.column + static_cast<int>(before.text.size());
        tight += list.items[next]->spot.column == end + 1 ? 1U : 0U;
    }
    return tight > 0 && tight + 1 < list.items.size();
}

// Only a warning, because replays carry their packs, and some may have been played without the row.
void warn_of_padded_id(const Value& row, const Written& written, Report& report) {
    const auto id = std::ranges::find(row.items, "id", &Value::name);
    if (id != row.items.end() && id->type != nullptr) {
        report.warning(
            written.spot, written.path,
            fmt::format("this entry is left out, because its id {} has a space, a no-break "
                        "space or a line end before or after it",
                        in_quotes(id->text)));
    }
}

Value read_list(const Type& type, const Written& written, Reading& reading) {
    const Type& part = type.parts.front();
    const bool defines = type.table != Table::none;
    const bool of_names = part.kind == Kind::reference || part.kind == Kind::keyword;
    const std::vector<const YamlNode*> items = entries_of(written.node);
    if (has_decimal_comma(type, written.node)) {
        return refuse(written, "a number here has a decimal comma; write 1.5, not 1,5", reading);
    }
    if (items.size() < static_cast<std::size_t>(type.least) ||
        items.size() > static_cast<std::size_t>(type.most)) {
        return refuse(written,
                      fmt::format("expected {}; this has {}", describe(type), items.size()),
                      reading);
    }
    Value list{.type = &type};
    Repeats repeats;
    for (std::size_t position = 0; position < items.size(); ++position) {
        const YamlNode& node = *items[position];
        const std::string label = defines || of_names ? label_of(node, part) : "";
        const Written entry{node, node.spot,
                            label.empty() ? path_to(written.path, position)
                                          : path_to(written.path, label)};
        const bool is_new =
            label.empty() || repeats.is_new(folded(label), label, entry, reading.report);
        Value item = read_value(part, entry, reading);
        if (item.type == nullptr && !type.form.empty()) {
            list.type = nullptr;
        }
        if (defines && label.empty()) {
            warn_of_padded_id(item, entry, reading.report);
        }
        item.slot = defines ? reading.names.row_of(type.table, label).value_or(-1) : -1;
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
    Repeats repeats;
    for (const Entry& entry : written.node.entries) {
        const YamlNode key_node{NodeKind::scalar, entry.spot, entry.key};
        const Written key_written{key_node, entry.spot, path_to(written.path, entry.key)};
        const Value key = read_value(type.parts[0], key_written, reading);
        if (key.type == nullptr ||
            !repeats.is_new(folded(key.text), entry.key, key_written, reading.report)) {
            continue;
        }
        Value item = read_value(
            type.parts[1], {*entry.value, entry.spot, path_to(written.path, key.text)}, reading);
        item.name = key.text;
        item.slot = key.number;
        dictionary.items.push_back(std::move(item));
    }
    std::ranges::sort(dictionary.items, {}, &Value::name);
    return dictionary;
}

std::string unknown_key(const Record& record, const YamlNode& map, const Entry& entry,
                        const Names& names) {
    std::vector<std::string> known;
    for (const Key& key : record.keys) {
        if (std::ranges::find(known, key.name) == known.end()) {
            known.emplace_back(key.name);
        }
    }
    std::string advice = suggestion(entry.key, known);
    if (entry.key.find(':') != std::string::npos) {
        advice = "a colon needs a space after it";
    } else if (find_key(record, "stats") != nullptr && names.row_of(Table::stat, entry.key)) {
        advice = fmt::format("a stat goes under stats, as stats.{}", entry.key);
    } else if (map.flow && is_blank(*entry.value)) {
        advice = "inside { }, put quotes round text that has a comma in it";
    }
    return fmt::format("unknown key {}; {}", in_quotes(entry.key), advice);
}

// The record's entries by the name of their key, less the unknown and the repeated.
using Fields = std::unordered_map<std::string_view, const Entry*>;

Fields sort_fields(const Record& record, const Written& written, Reading& reading) {
    Fields fields;
    Repeats repeats;
    for (const Entry& entry : written.node.entries) {
        const Key* key = find_key(record, entry.key);
        const Written field{*entry.value, entry.spot,
                            path_to(written.path, entry.key.substr(0, max_id_bytes))};
        if (key == nullptr) {
            reading.report.error(entry.spot, field.path,
                                 unknown_key(record, written.node, entry, reading.names));
        } else if (repeats.is_new(std::string(key->name), key->name, field, reading.report)) {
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
        report.error(entry->spot, path_to(written.path, name),
                     fmt::format("{} does nothing unless {} is {}", in_quotes(name),
                                 record.selector, kinds_of(record, all_variants)));
    }
}

// The pack and its top-level maps may be written in several files.
bool is_joined(const Written& written) {
    return written.path.find('.') == std::string::npos;
}

Value read_record(const Type& type, const Written& written, Reading& reading) {
    const Record& record = *type.record;
    if (written.node.kind == NodeKind::scalar) {
        const YamlNode map{
            .kind = NodeKind::map,
            .spot = written.node.spot,
            .entries = {{std::string(record.shorthand), written.spot, &written.node}}};
        return read_record(type, {map, written.spot, written.path}, reading);
    }
    Fields fields = sort_fields(record, written, reading);
    const std::uint32_t kind = kind_bit(record, fields);
    Value result{.type = &type};
    for (const Key& key : record.keys) {
        if (key.kinds != 0 && (key.kinds & kind) == 0) {
            continue;
        }
        const auto field = fields.extract(key.name);
        const bool may_be_elsewhere =
            is_joined(written) && reading.report.may_have_skipped(key.name);
        if (field.empty() && key.is_required && !may_be_elsewhere) {
            reading.report.error(written.spot, path_to(written.path, key.name),
                                 fmt::format("this {} needs {}: {}", record.name,
                                             in_quotes(key.name), describe(key.type)));
        } else if (!field.empty() && key.type.kind != Kind::ignored) {
            const Entry& entry = *field.mapped();
            Value& item = result.items.emplace_back(read_value(
                key.type, {*entry.value, entry.spot, path_to(written.path, key.name)}, reading));
            item.key = &key;
            item.name = key.name;
        }
    }
    if (kind != 0) {
        refuse_leftovers(record, fields, written, reading.report);
    }
    return result;
}

bool has_shape(const Type& type, const YamlNode& node) {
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
    reading.report.mark(written.path, written.spot);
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
    return {.type = &type, .number = scalar.number, .text = std::move(scalar.text)};
}

} // namespace

Value read_pack(const YamlNode& root, Names& names, Report& report) {
    Reading reading{names, report};
    return read_value(pack_type(), {root, root.spot, ""}, reading);
}

} // namespace riposte::game::content
