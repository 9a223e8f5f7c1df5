// What the table of keys says of a value that is being edited.
#pragma once

#include "ui/editor/desk.h"

namespace riposte::ui::editor {

// Those that this record's kind takes.
std::vector<const yaml::Key*> keys_that_apply(const yaml::Record& record, const Data& value);
const yaml::Type* type_at(const Desk& desk, Steps path); // or null
bool is_table(const yaml::Type& type);                   // a list of rows that have ids
bool is_one_word(const yaml::Type& type);
const Data& value_at(const Desk& desk, Steps path); // blank if it is not written

std::vector<std::string> choices_for(const Desk& desk, const yaml::Type& type,
                                     std::string_view key);
// Something that a new value of this type can start as. A record gets the keys that it needs.
Data starting_value(const Desk& desk, const yaml::Type& type, const yaml::Key* key = nullptr);
std::string unused_id(const Data& list, std::string stem);
// The record as one of another kind: it loses the keys that do not apply, and gains those it needs.
Data with_kind(const Desk& desk, const yaml::Record& record, Data value, const std::string& kind);

std::string summary_of(const Data& value); // on one line
std::string without_links(std::string_view markdown);
std::string help_for(const yaml::Key& key);
std::string name_of_path(Steps path); // what a test knows its control by
Data keyed(std::string key, Data value);

int number_in(const Data& value, yaml::Unit unit, int otherwise = 0); // as the game keeps it
Data metres_data(std::initializer_list<sim::Length> lengths);

} // namespace riposte::ui::editor
