// A number built from named parts.
#pragma once

#include "sim/trace.h"

#include <algorithm>

namespace riposte::sim {

// It writes the parts down only when it is given somewhere to put them.
class Tally {
public:
    explicit Tally(Terms* terms) : terms_(terms) {}

    void add(std::string_view name, int value) {
        total_ += value;
        if (terms_ != nullptr && (value != 0 || terms_->empty())) {
            write(name, value);
        }
    }
    void add_if(bool holds, std::string_view name, int value) {
        if (holds) {
            add(name, value);
        }
    }
    void set(std::string_view name, int total) { add(name, total - total_); }
    void scale(std::string_view name, int percent) { set(name, percent_of(total_, percent)); }
    void keep_within(int least, int most) { set("limit", std::max(least, std::min(total_, most))); }
    [[nodiscard]] int total() const { return total_; }
    [[nodiscard]] bool is_itemised() const { return terms_ != nullptr; }

private:
    [[gnu::noinline]] void write(std::string_view name, int value) {
        terms_->push_back({std::string(name), value});
    }

    Terms* terms_;
    int total_ = 0;
};

} // namespace riposte::sim
