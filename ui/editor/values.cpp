#include "ui/editor/values.h"

#include "support/lists.h"
#include "support/spelling.h"
#include "support/yaml/scalars.h"

#include <algorithm>
#include <fmt/format.h>

namespace riposte::ui::editor {
namespace {

bool reads_as(const yaml::Type& type, std::string_view words) {
    return read_scalar(type, words).complaint.empty();
}

Data starting_list(const Desk& desk, const yaml::Type& type, const yaml::Key* key) {
    if (type.form.empty()) {
        return yaml::list_data({starting_value(desk, type.parts.front())});
    }
    // A default such as [20, 12] is taken up, and any other place starts a little way in.
    Data tuple = yaml::list_data();
    std::string_view rest =
        key != nullptr && key->fallback.starts_with('[') ? std::string_view(key->fallback) : "";
    for (const yaml::Type& part : type.parts) {
        rest.remove_prefix(std::min(rest.size(), rest.find_first_not_of("[, ")));
        const std::string_view written = rest.substr(0, rest.find_first_of(",]"));
        rest.remove_prefix(written.size());
        const int usual = part.unit == yaml::Unit::metres ? 2000 : 1;
        tuple.items.push_back(yaml::word_data(
            reads_as(part, written) ? std::string(written)
                                    : as_written(part, std::clamp(usual, part.least, part.most))));
    }
    return tuple;
}

} // namespace

std::vector<const yaml::Key*> keys_that_apply(const yaml::Record& record, const Data& value) {
    std::uint32_t kind = 1;
    if (const yaml::Key* const selector = find_key(record, record.selector)) {
        kind <<= static_cast<unsigned>(
            read_scalar(selector->type, child_of(value, record.selector).text).number);
    }
    std::vector<const yaml::Key*> keys;
    for (const yaml::Key& key : record.keys) {
        if ((key.kinds == 0 || (key.kinds & kind) != 0) && key.type.kind != yaml::Kind::ignored) {
            keys.push_back(&key);
        }
    }
    return keys;
}

const yaml::Type* type_at(const Desk& desk, Steps path) {
    const yaml::Type* type = &desk.view.type;
    for (const std::string& step : path) {
        const yaml::Key* const key =
            type->record != nullptr ? find_key(*type->record, step) : nullptr;
        if (key == nullptr && type->parts.empty()) {
            return nullptr;
        }
        type = key != nullptr ? &key->type : &type->parts.back();
    }
    return type;
}

bool is_table(const yaml::Type& type) {
    return type.kind == yaml::Kind::list && type.names != nullptr;
}

bool is_one_word(const yaml::Type& type) {
    return type.parts.empty() && type.record == nullptr;
}

const Data& value_at(const Desk& desk, Steps path) {
    static const Data blank;
    const Data* const found = data_at(desk.view.pack, path);
    return found != nullptr ? *found : blank;
}

std::vector<std::string> choices_for(const Desk& desk, const yaml::Type& type,
                                     std::string_view key) {
    if (type.kind == yaml::Kind::flag) {
        return {"true", "false"};
    }
    if (type.kind == yaml::Kind::keyword) {
        return mapped(type.words, &yaml::Word::name);
    }
    const std::span<const std::string> names = desk.view.names(type, key);
    return {names.begin(), names.end()};
}

Data starting_value(const Desk& desk, const yaml::Type& type, const yaml::Key* key) {
    using enum yaml::Kind;
    if (type.kind == list) {
        return starting_list(desk, type, key);
    }
    if (type.kind == record) {
        return with_kind(desk, *type.record, yaml::map_data(), "");
    }
    if (type.kind == dictionary) {
        return yaml::map_data();
    }
    if (type.kind == text) {
        return yaml::prose_data("Text");
    }
    if (key != nullptr && type.kind != reference && type.kind != id &&
        reads_as(type, key->fallback)) {
        return yaml::word_data(key->fallback);
    }
    if (type.kind == number) {
        const int usual = type.unit == yaml::Unit::ticks    ? sim::ticks_per_second
                          : type.unit == yaml::Unit::metres ? sim::millimetres_per_metre
                          : type.unit == yaml::Unit::whole  ? 1
                                                            : 100;
        return yaml::word_data(as_written(type, std::clamp(usual, type.least, type.most)));
    }
    const std::vector<std::string> choices =
        choices_for(desk, type, key != nullptr ? key->name : "");
    return yaml::word_data(type.kind == colour ? "#c0c0c0"
                           : choices.empty()   ? "new"
                                               : choices.front());
}

std::string unused_id(const Data& list, std::string stem) {
    const auto is_taken = [&](const std::string& id) {
        return contains(list.items, folded_id(id),
                        [](const Data& row) { return folded_id(child_of(row, "id").text); });
    };
    if (const std::size_t dash = stem.find_last_not_of("0123456789");
        dash != std::string::npos && dash > 0 && stem[dash] == '-') {
        stem.resize(dash);
    }
    std::string id = stem;
    for (int next = 2; is_taken(id); ++next) {
        id = fmt::format("{}-{}", stem, next);
    }
    return id;
}

Data with_kind(const Desk& desk, const yaml::Record& record, Data value, const std::string& kind) {
    if (!kind.empty()) {
        apply_edit(value, {Change::set, {std::string(record.selector)}, yaml::word_data(kind)});
    }
    const std::vector<const yaml::Key*> keys = keys_that_apply(record, value);
    std::erase_if(value.items, [&](const Data& item) {
        return find_key(record, item.key) != nullptr && !contains(keys, item.key, &yaml::Key::name);
    });
    for (const yaml::Key* key : keys) {
        if ((key->is_required || key->name == record.shorthand) &&
            !index_of_step(value, key->name)) {
            value.items.push_back(
                keyed(std::string(key->name), starting_value(desk, key->type, key)));
        }
    }
    return value;
}

std::string summary_of(const Data& value) {
    constexpr std::size_t most_items = 6;
    if (value.kind == yaml::NodeKind::scalar) {
        return value.text;
    }
    const auto first = std::span(value.items).first(std::min(value.items.size(), most_items));
    return joined(first, ", ", [&](const Data& item) {
        const bool leads = &item == first.data() && item.kind == yaml::NodeKind::scalar &&
                           item.text.find_first_of("-0123456789") != 0;
        return (item.key.empty() || leads ? "" : item.key + ' ') + summary_of(item);
    });
}

std::string without_links(std::string_view markdown) {
    std::string words(markdown);
    for (std::size_t link = 0; (link = words.find("](")) != std::string::npos;) {
        const std::size_t opening = words.rfind('[', link);
        words.erase(link, words.find(')', link) - link + 1);
        words.erase(std::min(opening, words.size()), 1);
    }
    std::erase(words, '`');
    return words;
}

std::string help_for(const yaml::Key& key) {
    std::string help = without_links(key.meaning);
    help += help.empty() ? "" : ".\n";
    if (key.type.kind != yaml::Kind::keyword && key.type.kind != yaml::Kind::record) {
        help += "It takes " + describe(key.type) + ".\n";
    }
    if (key.is_required || !key.fallback.empty()) {
        help += key.is_required ? "It is required." : "Left out: " + key.fallback + '.';
    }
    return std::string(yaml::trimmed(help));
}

std::string name_of_path(Steps path) {
    return joined(path, ".");
}

Data keyed(std::string key, Data value) {
    value.key = std::move(key);
    return value;
}

int number_in(const Data& value, yaml::Unit unit, int otherwise) {
    constexpr int most = 1'000'000;
    const yaml::Scalar read =
        yaml::read_scalar({yaml::Kind::number, -most, most, unit}, value.text);
    return read.complaint.empty() ? read.number : otherwise;
}

Data metres_data(std::initializer_list<sim::Length> lengths) {
    return yaml::list_data(mapped(lengths, [](sim::Length length) {
        return yaml::word_data(yaml::as_written(
            {.kind = yaml::Kind::number, .unit = yaml::Unit::metres}, length.value));
    }));
}

} // namespace riposte::ui::editor
