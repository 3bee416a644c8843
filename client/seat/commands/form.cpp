#include "client/seat/commands/form.h"

#include <algorithm>

#include "client/seat/commands/interpreter.h"

namespace vedette::client {

std::string field_label(const Field& field, const wire::Table& table) {
  if (field.type == Field::Type::kList) {
    return field.label + ", with commas";
  }
  return field.type == Field::Type::kCard
             ? fmt::format("{}, 1 to {}", field.label, table.card_number())
             : field.label;
}

Strings form_choices(const ClientState& state, const std::string& command,
                     std::span<const Field> fields, std::size_t index) {
  const std::span<const Field> so_far = fields.first(index + 1);
  std::vector<Field> asked{so_far.begin(), so_far.end()};
  asked.back().start.clear();
  return next_arguments(state, command, asked);
}

void settle_choices(const ClientState& state, const std::string& command, std::span<Field> fields) {
  for (std::size_t index = 0; index < fields.size(); ++index) {
    if (!is_chosen(fields[index].type)) {
      continue;
    }
    Strings choices = form_choices(state, command, fields, index);
    if (!contains(choices, fields[index].start)) {
      // A platoon does not play itself.
      std::ranges::stable_partition(choices,
                                    [earlier = fields.first(index)](const std::string& choice) {
                                      return find_by(earlier, &Field::start, choice) == nullptr;
                                    });
      fields[index].start = choices.empty() ? "" : choices.front();
    }
  }
}

}  // namespace vedette::client
