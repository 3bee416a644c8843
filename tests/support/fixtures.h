#pragma once

#include <set>
#include <string>

namespace vedette::test {

/// Set VEDETTE_RECORD to add the fixtures, and the lines of a schema, that are missing.
bool is_recording();

/// Each line of the file must still be `present`, and whatever else is must be added to it.
void expect_only_additions(const std::string& file, std::set<std::string> present);

}  // namespace vedette::test
