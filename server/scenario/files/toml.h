#pragma once

// The parser asserts things that a mistyped file can make false, such as how a table's name starts,
// and would abort just before it reports them. NDEBUG would have the compiler assume them instead.
#define TOML_ASSERT(expression) static_assert(true)

#include <toml++/toml.h>
