#include "server/scenario/map/picture_reader.h"

#include "server/scenario/map/areas_reader.h"
#include "server/scenario/pictures/picture_cleaning.h"
#include "server/scenario/pictures/picture_file.h"

namespace vedette::scenario {
namespace {

bool is_on(const wire::Backdrop& picture, const wire::Spot& spot) {
  return spot.x() >= 0 && spot.y() >= 0 && spot.x() <= picture.width() &&
         spot.y() <= picture.height();
}

std::string off_picture_problem(std::string_view what, const wire::Backdrop& picture) {
  return fmt::format("{} is off the picture, which is {} by {} pixels.", what, picture.width(),
                     picture.height());
}

void read_picture_grid(const TomlTable& table, wire::Map& map) {
  const std::optional<TomlTable> grid =
      table.subtable("picture_grid", {"\"picture_grid\"", {"first", "last"}, {}});
  const auto spot = [&](const char* key) {
    return grid && grid->node(key) != nullptr ? read_spot(*grid->node(key), table.toml_file())
                                              : std::nullopt;
  };
  const std::optional<wire::Spot> first = spot("first");
  const std::optional<wire::Spot> last = spot("last");
  if (!first || !last) {
    return;
  }
  wire::Backdrop& picture = *map.mutable_picture();
  if (!is_on(picture, *first) || !is_on(picture, *last)) {
    table.add_problem("picture_grid", off_picture_problem("A corner of the grid", picture));
  } else if ((map.columns() > 1 && last->x() - first->x() < map.columns()) ||
             (map.rows() > 1 && last->y() - first->y() < map.rows())) {
    table.add_problem("picture_grid",
                      "The grid's last area must be well below and to the right of its first.");
  } else {
    *picture.mutable_first() = *first;
    *picture.mutable_last() = *last;
  }
}

}  // namespace

void read_map_picture(const TomlTable& table, const AttachmentOpener& open,
                      journal::Scenario& scenario) {
  wire::Map& map = *scenario.mutable_setting()->mutable_map();
  if (table.node("picture_grid") != nullptr &&
      (table.node("picture") == nullptr || !map.places().empty())) {
    return table.toml_file().add_schema_problem(
        table.line("picture_grid"),
        R"("picture_grid" goes with a "picture" under squares or hexes.)");
  }
  const std::optional<std::string> named = table.path("picture");
  if (!named) {
    return;
  }
  try {
    const Attachment picture = open(*named, Attachment::Kind::kPicture);
    *map.mutable_picture() = describe_picture(picture);
    scenario.set_picture(clean_picture(picture.bytes));
  } catch (const Failure& failure) {
    return table.add_problem("picture", failure.what());
  }
  read_picture_grid(table, map);
  for (std::size_t index = 0; const wire::Site& place : map.places()) {
    const toml::node* entry = table.list("places").get(index++);
    if (!is_on(map.picture(), place.spot())) {
      table.toml_file().add_problem(line_of(*entry),
                                    off_picture_problem(place.name(), map.picture()));
    }
  }
}

}  // namespace vedette::scenario
