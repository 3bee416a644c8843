#include "client/seat/commands/form.h"

#include <algorithm>

#include "client/seat/commands/interpreter.h"

namespace vedette::client {

std::string field_label(const FormField& field, const wire::Table& table) {
  if (field.type == FormField::Type::kList) {
    return field.label + ", with commas";
  }
  return field.type == FormField::Type::kCard
             ? fmt::format("{}, 1 to {}", field.label, table.card_number())
             : field.label;
}

Strings form_choices(const ClientState& state, const std::string& command,
                     std::span<const FormField> fields, std::size_t index) {
  const std::span<const FormField> so_far = fields.first(index + 1);
  std::vector<FormField> asked{so_far.begin(), so_far.end()};
  asked.back().value.clear();
  return next_arguments(state, command, asked);
}

void settle_choices(const ClientState& state, const std::string& command,
                    std::span<FormField> fields) {
  for (std::size_t index = 0; index < fields.size(); ++index) {
    if (!is_chosen(fields[index].type)) {
      continue;
    }
    Strings choices = form_choices(state, command, fields, index);
    if (!contains(choices, fields[index].value)) {
      // A platoon does not play itself.
      std::ranges::stable_partition(choices,
                                    [earlier = fields.first(index)](const std::string& choice) {
                                      return find_by(earlier, &FormField::value, choice) == nullptr;
                                    });
      fields[index].value = choices.empty() ? "" : choices.front();
    }
  }
}

}  // namespace vedette::client
