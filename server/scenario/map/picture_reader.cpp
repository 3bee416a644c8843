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

void read_picture_grid(const Section& section, wire::Map& map) {
  const std::optional<Section> grid =
      section.section("picture_grid", {"\"picture_grid\"", {"first", "last"}, {}});
  const auto spot = [&](const char* key) {
    return grid && grid->node(key) != nullptr ? read_spot(*grid->node(key), section.document())
                                              : std::nullopt;
  };
  const std::optional<wire::Spot> first = spot("first");
  const std::optional<wire::Spot> last = spot("last");
  if (!first || !last) {
    return;
  }
  wire::Backdrop& picture = *map.mutable_picture();
  if (!is_on(picture, *first) || !is_on(picture, *last)) {
    section.complain("picture_grid", off_picture_problem("A corner of the grid", picture));
  } else if ((map.columns() > 1 && last->x() - first->x() < map.columns()) ||
             (map.rows() > 1 && last->y() - first->y() < map.rows())) {
    section.complain("picture_grid",
                     "The grid's last area must be well below and to the right of its first.");
  } else {
    *picture.mutable_first() = *first;
    *picture.mutable_last() = *last;
  }
}

}  // namespace

void read_map_picture(const Section& section, const Opener& open, journal::Scenario& scenario) {
  wire::Map& map = *scenario.mutable_setting()->mutable_map();
  if (section.node("picture_grid") != nullptr &&
      (section.node("picture") == nullptr || !map.places().empty())) {
    return section.document().complain_of_form(
        section.line("picture_grid"),
        R"("picture_grid" goes with a "picture" under squares or hexes.)");
  }
  const std::optional<std::string> named = section.path("picture");
  if (!named) {
    return;
  }
  try {
    const Attachment picture = open(*named, Attachment::Kind::kPicture);
    *map.mutable_picture() = describe_picture(picture);
    scenario.set_picture(clean_picture(picture.bytes));
  } catch (const Failure& failure) {
    return section.complain("picture", failure.what());
  }
  read_picture_grid(section, map);
  for (std::size_t index = 0; const wire::Site& place : map.places()) {
    const toml::node* entry = section.list("places").get(index++);
    if (!is_on(map.picture(), place.spot())) {
      section.document().complain(line_of(*entry),
                                  off_picture_problem(place.name(), map.picture()));
    }
  }
}

}  // namespace vedette::scenario
