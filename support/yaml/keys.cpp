#include "support/yaml/keys.h"

#include "support/lists.h"
#include "support/spelling.h"

#include <algorithm>
#include <fmt/format.h>

namespace riposte::yaml {
namespace {

std::string describe_list(const Type& type) {
    if (!type.form.empty()) {
        return std::string(type.form) + (type.parts[0].unit == Unit::metres ? " in metres" : "");
    }
    const std::string count = type.least > 0 ? fmt::format("{} to {}", type.least, type.most)
                                             : fmt::format("up to {}", type.most);
    return fmt::format("a list of {}, each {}", count, describe(type.parts.front()));
}

std::string with_article(std::string_view noun) {
    const bool vowel = std::string_view("aeiou").find(noun.front()) != std::string_view::npos;
    return (vowel ? "an " : "a ") + std::string(noun);
}

} // namespace

Key Key::required() && {
    is_required = true;
    fallback.clear();
    return std::move(*this);
}

Key Key::otherwise(std::string text) && {
    fallback = std::move(text);
    return std::move(*this);
}

const Key* find_key(const Record& record, std::string_view name) {
    const std::string wanted = squeezed(name);
    const auto found = std::ranges::find_if(
        record.keys, [&](const Key& key) { return squeezed(key.name) == wanted; });
    return found == record.keys.end() ? nullptr : &*found;
}

std::string kinds_of(const Record& record, const Key& key) {
    std::vector<std::string> names;
    for (const Word& word : find_key(record, record.selector)->type.words) {
        if ((key.kinds & (1U << static_cast<unsigned>(word.value))) != 0) {
            names.push_back(word.name);
        }
    }
    return one_of(names);
}

std::string describe(const Type& type) {
    switch (type.kind) {
    case Kind::number:
        return fmt::format("{} from {} to {}", notation_of(type.unit).noun,
                           as_written(type, type.least), as_written(type, type.most));
    case Kind::real:
        return fmt::format("a number from {} to {}", type.real_least, type.real_most);
    case Kind::flag:
        return "true or false";
    case Kind::text:
        return "text";
    case Kind::id:
        return "a name of letters, digits, - and _";
    case Kind::keyword:
        return one_of(mapped(type.words, &Word::name));
    case Kind::reference:
        return "the name of " + with_article(type.names->noun);
    case Kind::colour:
        return "a colour in quotes, such as \"#ff8c1a\"";
    case Kind::list:
        return describe_list(type);
    case Kind::record:
        return with_article(type.record->name) + " with its keys";
    case Kind::dictionary:
        return fmt::format("a map from {} to {}", describe(type.parts[0]), describe(type.parts[1]));
    case Kind::ignored:
        break;
    }
    return "anything";
}

Notation notation_of(Unit unit) {
    switch (unit) {
    case Unit::ticks:
        return {"whole ticks", 0, "a second is 60 ticks"};
    case Unit::percent:
        return {"a whole percent", 0, "write 50 for a half"};
    case Unit::metres:
        return {"metres", 3, "three decimal places are the most"};
    case Unit::fraction:
    case Unit::factor:
        return {"a number", 2, "two decimal places are the most"};
    case Unit::whole:
        break;
    }
    return {"a whole number"};
}

std::string as_written(const Type& type, int number) {
    if (type.kind == Kind::flag) {
        return number != 0 ? "true" : "false";
    }
    if (type.kind == Kind::keyword) {
        const auto word = std::ranges::find(type.words, number, &Word::value);
        return word == type.words.end() ? "" : word->name;
    }
    return short_decimal(number, notation_of(type.unit).decimals);
}

} // namespace riposte::yaml
