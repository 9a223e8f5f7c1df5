// A C library's object, freed by that library's own function.
#pragma once

#include <memory>

namespace riposte::render {

template <auto function> struct FreeWith {
    void operator()(auto* object) const { function(object); }
};
template <class Object, auto function> using Owned = std::unique_ptr<Object, FreeWith<function>>;

} // namespace riposte::render
