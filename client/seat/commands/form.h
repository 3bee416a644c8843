#pragma once

#include <span>
#include <string>
#include <vector>

#include "client/seat/grammar/shape.h"
#include "client/seat/state/client_state.h"

namespace vedette::client {

/// A form is the start of a command, and fields that each hold the next of its arguments in
/// `start`.

std::string field_label(const Field& field, const wire::Table& table);

/// What that field could hold, given those before it.
Strings form_choices(const ClientState& state, const std::string& command,
                     std::span<const Field> fields, std::size_t place);
/// Gives each chosen field its first choice, unless what it holds is one.
void settle_choices(const ClientState& state, const std::string& command, std::span<Field> fields);

}  // namespace vedette::client
