#pragma once

#include <string>
#include <string_view>

#include "proto/journal/record.pb.h"

namespace vedette::scenario {

/// Reads a chance file, whose cards must be ones that the rules' pack could give in that order.
/// Throws a Failure that lists every problem, with `file` and its line.
journal::Script read_script(std::string_view bytes, const std::string& file,
                            const wire::Setting& setting);

}  // namespace vedette::scenario
