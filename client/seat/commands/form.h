#pragma once

#include <span>
#include <string>
#include <vector>

#include "client/seat/grammar/parameter_syntax.h"
#include "client/seat/state/client_state.h"

namespace vedette::client {

/// A form is the start of a command, and fields that each hold the next of its arguments.

std::string field_label(const FormField& field, const wire::Table& table);

/// Returns what the field at that index could hold, given the fields before it.
Strings form_choices(const ClientState& state, const std::string& command,
                     std::span<const FormField> fields, std::size_t index);
/// Sets each chosen field to its first choice, unless it already holds one of its choices.
void settle_choices(const ClientState& state, const std::string& command,
                    std::span<FormField> fields);

}  // namespace vedette::client
